/**
 * Safari's say over how a page's sound meets the rest of the phone's, from 16.4. Sound of the type "ambient" mixes with
 * other music, and the silent switch mutes it. "playback" stops other music, and ignores the switch.
 */
export const audioSession = () => /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
