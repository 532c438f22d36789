package rules_test

import (
	"os"
	"strings"
	"testing"

	"muster/domain/rules"
)

func TestABrokenDuelingTableIsRefusedWithItsFault(t *testing.T) {
	for _, c := range []struct{ file, sound, broken, want string }{
		{"melee", `ends = "turn"`, `ends = "soon"`, "the ending of stunned"},
		{"melee", `traits = ["prone"]`, `traits = ["supine"]`, "a trait of prone"},
		{"melee", `then = "leg-useless"`, `then = "legless"`, `no condition "legless"`},
		{"dueling", "attacks = [1, 9, 12]", "attacks = [1, 9, 13]", "an attack from Leap Back"},
		{"dueling", `condition = "winded"`, `condition = "puffed"`, "Stun points, step 1"},
		{"schools", `against = "shock"`, `against = "luck"`, "Rhildric's Sentence, step 5"},
		{"schools", `needs = ["cloak"]`, `needs = ["hat"]`, "what Silk and Steel needs"},
		{"schools", `dice = "half"`, `dice = "third"`, "the damage dice of Malandran Sundown"},
	} {
		_, err := rules.Parse(func(name string) ([]byte, error) {
			text, err := os.ReadFile("../../resources/rules/" + name + ".toml")
			if name == c.file {
				text = []byte(strings.Replace(string(text), c.sound, c.broken, 1))
			}
			return text, err
		})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q in place of %q: got %v, want %q", c.broken, c.sound, err, c.want)
		}
	}
}
