// Each language's own name. The server puts every language that ships in place of this list.
export default { en: "English" };
