// The shapes of the wire, as src/domain/wire/ defines them. Types only: no page loads this file.

/**
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number]} Dice
 * @typedef {"bar" | "day" | "sunset" | "night" | "moon" | "dawn"} Setting
 * @typedef {"fly" | "duck" | "chicken" | "crow" | "bat" | "ghost" | "bird" | "witch" | "zombie"} FlyerKind
 * @typedef {"far" | "middle" | "near"} Depth
 * @typedef {{index: number, name: string, mechanics: Record<string, Record<string, any>>, scenery: Record<string, string>, reveal: boolean, last: boolean}} Playing
 * @typedef {{body: number, color: number, hat: number}} Look
 * @typedef {{path: Point[], startedAt: number, arrivesAt: number}} Walk
 * @typedef {{id: string, name: string}} Person
 * @typedef {{id: string, name: string, points: number}} TopRow
 * @typedef {{since: number, until: number, batch: number}} Pouring
 * @typedef {{mugs: number, pouring: Pouring | null}} Bar
 * @typedef {{sixes: number, owlRolls: number, won: boolean, winner: Person | null, cooldownMs: number}} DiceTable
 * @typedef {{hp: number, max: number}} Boss
 * @typedef {{text: string, custom: boolean, hint: number, mask: string, translations?: Record<string, string>}} Riddle
 * @typedef {{step: number, reveal?: Reveal | null}} Finale
 * @typedef {{elements: string[], threshold: number, stageMax: number, open: boolean}} Ruling
 * @typedef {Record<"pumpkin" | "bonfire" | "circle" | "bar" | "drinks" | "zombies" | "boss" | "dice", number>} Targets
 * @typedef {{type: "limits", players: number, k: number, burst: number, limits: Targets}} Limits
 * @typedef {{type: "owl", startedAt: number, until: number, line?: string, text?: string, about?: Person}} OwlLine
 *
 * @typedef {{id: string, name: string, look: Look, home: Point, act: number, walk: Walk,
 *   mug?: "full" | "clinked", zombie?: boolean, armed?: boolean, costume?: string, bot?: boolean}} Walker
 *
 * @typedef {{id: string, type: "pumpkin" | "bonfire" | "circle", x: number, y: number,
 *   size: "small" | "medium" | "large", stage: number, clicks: number, threshold: number, stageMax: number,
 *   open: boolean}} ElementState
 *
 * @typedef {{type: "flyer", flyer: string, kind: FlyerKind, depth: Depth, score: number, points: Point[],
 *   launchedAt: number, expiresAt: number}} Flyer
 *
 * @typedef {{text: string, done: number, need: number, key?: string, translations?: Record<string, string>,
 *   also?: Goal, after?: number}} Goal
 *
 * @typedef {{clicks: number, burnt: number, transitions: number, shots: number, mugs: number, zombies: number,
 *   strikes: number, rolls: number, lastPumpkin: Person | null}} Reveal
 *
 * @typedef {{id: string, name: string, look: Look | null, banned: boolean, points: number, rank: number | null,
 *   clicks: number, shots: number, mugs: number, cures: number, strikes: number, rolls: number, attempt: number,
 *   openAt: number, walker: Walker | null}} Profile
 *
 * @typedef {{round: number, scene: number, sceneStages: number, setting: Setting, act: number, stageMax: number,
 *   threshold: number, total: number, ready: boolean, now: number, limits: Limits, goal: Goal, crowd: number,
 *   auto: boolean, elements: ElementState[], finale: Finale | null, walkers: Walker[], flyers: Flyer[],
 *   bushes: Point[], bar: Bar, dice: DiceTable, boss: Boss | null, riddle: Riddle | null, owl: OwlLine[],
 *   top: TopRow[], locked: boolean, acts: string[], playing: Playing, plugins: string[], reveal: Reveal | null,
 *   views: Record<string, any>}} Snapshot
 */

/**
 * @typedef {Limits | OwlLine | Flyer
 *   | {type: "snapshot", state: Snapshot}
 *   | {type: "scene", scene: number, setting: Setting, stageMax: number, playing: Playing}
 *   | {type: "finale", step: number, setting: Setting, reveal?: Reveal, playing: Playing}
 *   | {type: "views", views: Record<string, any>}
 *   | {type: "ready", scene: number, step?: number}
 *   | {type: "reset", round: number, wiped: boolean}
 *   | {type: "pumpkin", element: string, stage: number}
 *   | {type: "shot", flyer: string, player: string | null}
 *   | {type: "escaped", flyer: string}
 *   | {type: "pour", pouring: Pouring | null}
 *   | {type: "owlRoll", dice: Dice}
 *   | {type: "name", player: string, name: string}
 *   | {type: "regroup", act: number, at: number}
 *   | {type: "ping"}
 *   | {type: "stakes", boon: any, doubledUntil: number, ending: any}
 *   | {type: "clicks", total: number, elements: Record<string, number>}
 *   | {type: "rulings", rulings: Ruling[]}
 *   | {type: "goal", goal: Goal}
 *   | {type: "crowd", count: number, auto: boolean, locked: boolean}
 *   | {type: "mugs", mugs: number}
 *   | {type: "dice", dice: DiceTable}
 *   | {type: "boss", boss: Boss | null}
 *   | {type: "riddle", riddle: Riddle | null}
 *   | {type: "reveal", reveal: Reveal | null}
 *   | {type: "top", board: TopRow[]}
 *   | {type: "walker", walker: Walker}
 *   | {type: "move", walker: string, walk: Walk}
 *   | {type: "leave", walker: string}
 *   | {type: "clink", walker: string, partner: string, toast: number}
 *   | {type: "drink", walker: string}
 *   | {type: "roll", walker: string, dice: Dice}
 *   | {type: "emote", walker: string, emoji: string}
 *   | {type: "cure", walker: string, by: string}
 *   | {type: "firework", walker: string}
 *   | {type: "you", walker: Walker | null}
 *   | {type: "take", ok: boolean}
 *   | {type: "removed", banned: boolean}
 *   | {type: "admitted"}
 *   | {type: "candy", amount: number}
 * } ServerEvent
 */

/**
 * A call's outcome. Its other fields depend on the method.
 * @typedef {{ok: boolean, error?: string, [field: string]: any}} Reply
 */

export {};
