import { addWords } from "../i18n.js";

addWords({
  en: {
    "screen.join": "Scan to play",
    "screen.join.code": "QR code of the address to join",
    "screen.join.missing": "Phones cannot reach this server yet.",
    "screen.join.lan": "To open it to this Wi-Fi, restart it with ",
    "screen.join.public": "If it has a public address, put that in ",
    "screen.empty": "Be the first!",
    "screen.full": "Full screen",
    "screen.sound.start": "♪ Click for music",
    "screen.sound.mute": "Mute",
    "screen.sound.unmute": "Unmute",
    "screen.dice.owl": "The owl's throw",
    "screen.dice.won": "{name} wins!",
  },
  ru: {
    "screen.join": "Наведите камеру",
    "screen.join.code": "QR-код с адресом игры",
    "screen.join.missing": "Телефоны пока не видят этот сервер.",
    "screen.join.lan": "Чтобы открыть его для этой сети Wi-Fi, перезапустите: ",
    "screen.join.public": "Если у него есть внешний адрес, укажите его в ",
    "screen.empty": "Заходите первыми!",
    "screen.full": "Во весь экран",
    "screen.sound.start": "♪ Включить музыку",
    "screen.sound.mute": "Выключить звук",
    "screen.sound.unmute": "Включить звук",
    "screen.dice.owl": "Бросок совы",
    "screen.dice.won": "Побеждает {name}!",
  },
});
