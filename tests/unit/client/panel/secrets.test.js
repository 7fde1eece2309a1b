import assert from "node:assert/strict";
import { test } from "node:test";
import { secretsInForm, secretsInLink } from "../../../../public/js/panel/access/secrets.js";

const SECRETS = ["plain", "100%", "50% off", "a%41b", "a%20b", "one#two", 'say "boo" <3', "a+b&c=d?", "тыква 100%"];
const fragmentOf = (link) => new URL(link).hash.slice(1);

for (const secret of SECRETS) {
  test(`the secret ${secret} works in a link and in the form, encoded or not`, () => {
    for (const written of [encodeURIComponent(secret), secret]) {
      const link = `http://party.example:8080/panel#${written}`;
      assert.ok(secretsInLink(fragmentOf(link)).includes(secret), `opened as ${link}`);
      for (const typed of [written, link, ` ${link}\n`]) assert.ok(secretsInForm(typed).includes(secret), typed);
    }
  });
}

test("a link that the server printed costs no wrong guess", () => {
  for (const secret of SECRETS) assert.equal(secretsInLink(encodeURIComponent(secret))[0], secret);
  assert.deepEqual([secretsInLink("plain"), secretsInLink("")], [["plain"], []]);
});
