// The shapes of the wire. Types only: no page loads this file. `python ops/wire_types.py` writes it.

/**
 * @typedef {{counted?: boolean, own?: Record<string, any>}} Acted
 * @typedef {{type: "admitted"}} Admitted
 * @typedef {"approved" | "declined" | "waiting"} Approval
 * @typedef {{mugs: number, pouring: Pouring | null}} Bar
 * @typedef {{bar: Bar}} BarView
 * @typedef {{hp: number, max: number, endsAt?: number, weaker?: number}} Boss
 * @typedef {{type: "boss", boss: Boss | null}} BossChanged
 * @typedef {{type: "candy", amount: number}} CandyGiven
 * @typedef {{type: "challenge", challenge: ChallengeView | null}} ChallengeChanged
 * @typedef {{id: number, kind: string, startsAt: number, endsAt: number, live: Record<string, any>, until?: number,
 *   named?: Array<TopRow>, text?: string, options?: Array<string>, boon?: number, waits?: boolean, pausedAt?: number,
 *   picture?: string, stage?: number}} ChallengeView
 * @typedef {{show: string, revision: number, actsWait: boolean}} ChosenShow
 * @typedef {{type: "clicks", total: number, elements: Record<string, number>}} Clicks
 * @typedef {{type: "clink", walker: string, partner: string, toast: number}} Clinked
 * @typedef {{player: string | null, moderator: boolean, moderatorPass?: string}} Connected
 * @typedef {{type: "crowd", count: number, auto: boolean, locked: boolean}} Crowd
 * @typedef {{type: "cure", walker: string, by: string}} Cured
 * @typedef {"far" | "middle" | "near"} Depth
 * @typedef {[number, number, number]} Dice
 * @typedef {{type: "dice", dice: DiceTable}} DiceChanged
 * @typedef {{sixes: number, owlRolls: number, won: boolean, winner: Person | null, cooldownMs: number}} DiceTable
 * @typedef {{type: "drink", walker: string}} Drank
 * @typedef {{id: string, type: "bonfire" | "circle" | "pumpkin", x: number, y: number, size: "large" | "medium" |
 *   "small", stage: number, clicks: number, threshold: number, stageMax: number, open: boolean}} ElementState
 * @typedef {"bonfire" | "circle" | "pumpkin"} ElementType
 * @typedef {"❤️" | "🍻" | "🎃" | "👏" | "👻" | "🔥" | "😂" | "😱"} Emoji
 * @typedef {{type: "emote", walker: string, emoji: string}} Emoted
 * @typedef {{entries: Array<ListedEntry>}} EntryList
 * @typedef {{message: string, at: number, count: number}} Fault
 * @typedef {{step: number, reveal?: Reveal}} Finale
 * @typedef {{type: "firework", walker: string}} Firework
 * @typedef {{type: "escaped", flyer: string}} FlyerEscaped
 * @typedef {"bat" | "bird" | "chicken" | "crow" | "duck" | "fly" | "ghost" | "witch" | "zombie"} FlyerKind
 * @typedef {{type: "flyer", flyer: string, kind: "bat" | "bird" | "chicken" | "crow" | "duck" | "fly" | "ghost" |
 *   "witch" | "zombie", depth: "far" | "middle" | "near", score: number, points: Array<[number, number]>, launchedAt:
 *   number, expiresAt: number}} FlyerLaunched
 * @typedef {{type: "shot", flyer: string, player: string | null}} FlyerShot
 * @typedef {{players: Array<Standing>}} Found
 * @typedef {{since: number}} GardenOpened
 * @typedef {{text: string, done: number, need: number, key?: string, translations?: Record<string, string>, also?:
 *   Goal, after?: number, waiting?: boolean}} Goal
 * @typedef {{type: "goal", goal: Goal}} GoalMoved
 * @typedef {{cured: boolean, points: number}} Healed
 * @typedef {{ready: boolean, sockets: number, guests: number, replyMs: number, frameMs: number, uptimeS: number,
 *   gardenBacklog: number, gardenFailed: number, problems: Array<string>}} Health
 * @typedef {{flyer: string}} Launched
 * @typedef {{type: "limits", players: number, k: number, limits: Targets, burst: number}} Limits
 * @typedef {{entry: string, kind: string, player: string | null, name: string, text: string, status: "approved" |
 *   "declined" | "waiting", photo?: boolean, flagged?: boolean, place?: number, votes?: number, claim?: string}}
 *   ListedEntry
 * @typedef {{body: number, color: number, hat: number}} Look
 * @typedef {{player: Profile | null, nameChange?: "fixed" | "rude" | "taken"}} Me
 * @typedef {5 | 15 | 30} Minutes
 * @typedef {"clinked" | "full"} Mug
 * @typedef {{type: "mugs", mugs: number}} Mugs
 * @typedef {{key: string, method: string | null, data: Record<string, any>, notBefore: number}} NextAction
 * @typedef {{type: "owlRoll", dice: [number, number, number]}} OwlRolled
 * @typedef {{type: "owl", startedAt: number, until: number, line?: string, text?: string, about?: Person}} OwlSpoke
 * @typedef {{dice: [number, number, number]}} OwlThrown
 * @typedef {{type: "own", views: Record<string, any>}} OwnViews
 * @typedef {{type: "panel", next: NextAction, ahead: string, paused: boolean, auto: boolean, pace: 5 | 15 | 30 | null,
 *   bots: number, locked: boolean, rehearsal: boolean, wipes: number, bonus: Record<string, number>, etaMs: number |
 *   null, leftMs: number | null, players: number, people: number, mechanics: Array<string>, challenges: Array<string>,
 *   policy: string, figures: Reveal, faults: Array<Fault>, views: Record<string, any>, more: Record<string, any>,
 *   magicWord: Array<string>}} Panel
 * @typedef {{stageMax: number, threshold: number, total: number, elements: Array<ElementState>}} PatchView
 * @typedef {{id: string, name: string}} Person
 * @typedef {{type: "ping"}} Ping
 * @typedef {{index: number, name: string, mechanics: Record<string, Record<string, any>>, scenery: Record<string,
 *   string>, reveal: boolean, last: boolean}} Playing
 * @typedef {[number, number]} Point
 * @typedef {{type: "pour", pouring: Pouring | null}} PourStarted
 * @typedef {{since: number, until: number, batch: number}} Pouring
 * @typedef {{id: string, name: string, look: Look | null, banned: boolean, points: number, rank: number | null, walker:
 *   Walker | null, admitted: boolean, views: Record<string, any>, more: Record<string, any>, team: number | null,
 *   claim: string | null, clicks: number, shots: number, mugs: number, cures: number, strikes: number, rolls: number,
 *   attempt: number, openAt: number}} Profile
 * @typedef {{round: number, players: Array<string>, points: Array<number>}} Ranked
 * @typedef {{type: "ready", scene: number, step?: number}} Ready
 * @typedef {{type: "regroup", act: number, at: number}} Regrouped
 * @typedef {{type: "removed", banned: boolean}} Removed
 * @typedef {{type: "name", player: string, name: string}} Renamed
 * @typedef {{ok: boolean, error?: string, [field: string]: any}} Reply
 * @typedef {{clicks: number, burnt: number, transitions: number, shots: number, mugs: number, zombies: number, strikes:
 *   number, rolls: number, lastPumpkin: Person | null, more?: Record<string, any>}} Reveal
 * @typedef {{type: "reveal", reveal: Reveal | null}} RevealChanged
 * @typedef {{text: string, custom: boolean, hint: number, mask: string, translations: Record<string, string>, solver:
 *   Person | null}} Riddle
 * @typedef {{type: "riddle", riddle: Riddle | null}} RiddleChanged
 * @typedef {{type: "roll", walker: string, dice: [number, number, number]}} Rolled
 * @typedef {{type: "reset", round: number, wiped: boolean}} RoundStarted
 * @typedef {{elements: Array<string>, threshold: number, stageMax: number, open: boolean}} Ruling
 * @typedef {{type: "rulings", rulings: Array<Ruling>}} Rulings
 * @typedef {{type: "scene", scene: number, setting: "bar" | "dawn" | "day" | "moon" | "night" | "sunset", playing:
 *   Playing, stageMax: number}} SceneEntered
 * @typedef {Admitted | BossChanged | CandyGiven | ChallengeChanged | Clicks | Clinked | Crowd | Cured | DiceChanged |
 *   Drank | Emoted | Firework | FlyerEscaped | FlyerLaunched | FlyerShot | GoalMoved | Limits | Mugs | OwlRolled |
 *   OwlSpoke | OwnViews | Panel | Ping | PourStarted | Ready | Regrouped | Removed | Renamed | RevealChanged |
 *   RiddleChanged | Rolled | RoundStarted | Rulings | SceneEntered | SnapshotTaken | StageReached | Stakes |
 *   StepEntered | TeamsChanged | Took | Top | Views | WalkerLeft | WalkerMoved | WalkerShown | You} ServerEvent
 * @typedef {"bar" | "dawn" | "day" | "moon" | "night" | "sunset"} Setting
 * @typedef {{hit: boolean, points: number}} Shot
 * @typedef {"large" | "medium" | "small"} Size
 * @typedef {{flyers: Array<FlyerLaunched>}} SkyView
 * @typedef {{round: number, scene: number, sceneStages: number, setting: "bar" | "dawn" | "day" | "moon" | "night" |
 *   "sunset", acts: Array<string>, playing: Playing, plugins: Array<string>, act: number, ready: boolean, now: number,
 *   limits: Limits, goal: Goal, crowd: number, auto: boolean, locked: boolean, finale: Finale | null, reveal: Reveal |
 *   null, challenge: ChallengeView | null, walkers: Array<Walker>, bushes: Array<[number, number]>, owl:
 *   Array<OwlSpoke>, top: Array<TopRow>, tied: number, views: Record<string, any>, boon: number, doubledUntil: number,
 *   ending: string | null, tally: Tally | null, stageMax: number, threshold: number, total: number, elements:
 *   Array<ElementState>, flyers: Array<FlyerLaunched>, bar: Bar, dice: DiceTable, boss: Boss | null, riddle: Riddle |
 *   null, teams: Array<Team>}} Snapshot
 * @typedef {{type: "snapshot", state: Snapshot}} SnapshotTaken
 * @typedef {{type: "pumpkin", element: string, stage: number}} StageReached
 * @typedef {{type: "stakes", boon: number, doubledUntil: number, ending: string | null, tally: Tally | null}} Stakes
 * @typedef {{id: string, name: string, rank: number | null, points: number, here: boolean, bot: boolean, banned:
 *   boolean, status: "admitted" | "away" | "banned" | "here" | "kicked" | "waiting", kickedAs: string | null, more:
 *   Record<string, any>, team: number | null, claim: string | null, clicks: number, shots: number, mugs: number, cures:
 *   number, strikes: number, rolls: number}} Standing
 * @typedef {{state: Snapshot}} State
 * @typedef {{type: "finale", step: number, setting: "bar" | "dawn" | "day" | "moon" | "night" | "sunset", playing:
 *   Playing, reveal?: Reveal}} StepEntered
 * @typedef {{hp: number, counted?: boolean, points?: number}} Struck
 * @typedef {{room: number, villain: number}} Tally
 * @typedef {{counted?: boolean, points?: number}} Tapped
 * @typedef {{pumpkin: number, bonfire: number, circle: number, bar: number, drinks: number, zombies: number, boss:
 *   number, dice: number, more?: Record<string, number>}} Targets
 * @typedef {{name: string, members: number, points: number, custom: boolean}} Team
 * @typedef {{type: "teams", teams: Array<Team>}} TeamsChanged
 * @typedef {{attempt: number, dice: [number, number, number], openAt: number, counted?: boolean}} Thrown
 * @typedef {{now: number}} Time
 * @typedef {{type: "take", ok: boolean}} Took
 * @typedef {{type: "top", board: Array<TopRow>, tied?: number}} Top
 * @typedef {{id: string, name: string, points: number}} TopRow
 * @typedef {{correct: boolean, points?: number}} Verdict
 * @typedef {{type: "views", views: Record<string, any>}} Views
 * @typedef {{path: Array<[number, number]>, startedAt: number, arrivesAt: number}} Walk
 * @typedef {{id: string, name: string, look: Look, home: [number, number], act: number, walk: Walk, bot?: boolean,
 *   more?: Record<string, any>, lasting?: Record<string, any>, mug?: "clinked" | "full", zombie?: boolean, armed?:
 *   boolean, costume?: string, team?: number}} Walker
 * @typedef {{type: "leave", walker: string}} WalkerLeft
 * @typedef {{type: "move", walker: string, walk: Walk}} WalkerMoved
 * @typedef {{type: "walker", walker: Walker}} WalkerShown
 * @typedef {{walk: Walk}} Walking
 * @typedef {{type: "you", walker: Walker | null}} You
 */

export {};
