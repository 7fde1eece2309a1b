import { addWords } from "../i18n.js";

addWords({
  en: {
    "screen.join": "Scan to play",
    "screen.join.code": "QR code of the address to join",
    "screen.join.missing": "Phones cannot reach this server yet.",
    "screen.join.lan": "To let this Wi-Fi in, run ",
    "screen.join.public": "For a public address, set ",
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
    "screen.join.lan": "Для этой сети Wi-Fi запустите ",
    "screen.join.public": "Внешний адрес укажите в ",
    "screen.empty": "Заходите первыми!",
    "screen.full": "Во весь экран",
    "screen.sound.start": "♪ Включить музыку",
    "screen.sound.mute": "Выключить звук",
    "screen.sound.unmute": "Включить звук",
    "screen.dice.owl": "Бросок совы",
    "screen.dice.won": "Побеждает {name}!",
  },
});
