package rules_test

import (
	"bytes"
	"os"
	"testing"

	"muster/domain/must"
	"muster/domain/rules"
)

var standard = must.Have(rules.Standard())

// parseWithTypo parses the standard rules with one piece of one file replaced.
func parseWithTypo(file, sound, broken string) error {
	_, err := rules.Parse(func(name string) ([]byte, error) {
		text, err := os.ReadFile("../../resources/rules/" + name + ".toml")
		if name == file {
			text = bytes.Replace(text, []byte(sound), []byte(broken), 1)
		}
		return text, err
	})
	return err
}

func TestABrokenDuelingTableIsRefusedWithItsFault(t *testing.T) {
	for _, c := range []struct{ file, sound, broken, want string }{
		{"melee", `ends = "turn"`, `ends = "soon"`, "the ending of stunned"},
		{"melee", `traits = ["prone"]`, `traits = ["supine"]`, "a trait of prone"},
		{"melee", `then = "leg-useless"`, `then = "legless"`, `no condition "legless"`},
		{"dueling", "attacks = [1, 9, 12]", "attacks = [1, 9, 13]", `"Leap Back", attacks, number 3: it must be from 1 to 12`},
		{"dueling", `condition = "winded"`, `condition = "puffed"`, "Stun points, step 1"},
		{"schools", `against = "shock"`, `against = "luck"`, "Rhildric's Sentence, step 5"},
		{"schools", `needs = ["cloak"]`, `needs = ["hat"]`, "what Silk and Steel needs"},
		{"schools", `dice = "half"`, `dice = "third"`, "the damage dice of Malandran Sundown"},
	} {
		must.Tell(t, parseWithTypo(c.file, c.sound, c.broken), c.want)
	}
}

func TestABrokenTableIsRefusedWithItsFault(t *testing.T) {
	for _, c := range []struct{ file, sound, broken, want string }{
		{"mass-battle", "turns_a_day = 6", "turns_a_dya = 6", "turns_a_dya"},
		{"mass-battle", "turns_a_day = 6", "turns_a_day = 0", "turns_a_day: it must be from 1 to 100"},
		{"mass-battle", `"1d3-1"`, `"a while"`, "is not dice"},
		{"mass-battle", `{ encounter = 100 },`, "", "results, leader: it must have 10 entries, not 9"},
		{"mass-battle", "[1, 1, 2, 2, 3, 3]", "[1, 2, 3]", "levels: it must have 6 entries, not 3"},
		{"mass-battle", "up_to = 20, award", "up_to = 21, award", "up_to: it must be from 1 to 20"},
		{"mass-battle", `{ up_to = 20, award = "high honours from the commander" },`, "", "honours ends at 19"},
		{"mass-battle", "up_to = 10, text", "up_to = 4, text", "captured: row 2 is out of order"},
		{"mass-battle", "per_hp = [1, ", "per_hp = [", "foe_xp"},
		{"mass-battle", "[0, -3, -5, -10]", "[]", "outnumbered"},
		{"mass-battle", `default = "sum"`, `default = "most"`, "equipment must be sum or average"},
		{"characters", `like = "cleric"`, `like = "bishop"`, "kung-fu-monk"},
		{"characters", "0, 1900, 4250", "0, 4250, 1900", "fighter xp: row 3"},
		{"osric", "wrestling = 10 }", "wrestling = 5000 }", `"net", wrestling: it must be 0, or from 2 to 100, not 5000`},
		{"osric", "charge = 4, damage = 2", "charge = 4, damage = -9", `"Heavy horse", damage: it must be from 0 to 100`},
		{"osric", `id = "braced"`, `id = "ready"`, `no condition "braced"`},
		{"osric", `weapon = ""`, `weapon = "log sword"`, "log sword"},
		{"osric", "[16, 10, 3, 9, 17, 11, 6, 8]", "[16]", "needs 8 saves"},
		{"melee", "dead_at = -10", "dead_at = -30", "dead_at"},
		{"melee", "{ from = 5, value = 1 }, { from = 11,", "{ from = 5, value = 500 }, { from = 11,", "fall, number 2, value"},
		{"characters", "hit_die = 10", "hit_die = 0", "fighter needs a hit_die"},
	} {
		must.Tell(t, parseWithTypo(c.file, c.sound, c.broken), c.want, c.file)
	}
}

func TestSwitchesStartAtTheirDefaultsAndMoveOnlyInACopy(t *testing.T) {
	for _, c := range []struct {
		name, usual, other string
		position           rules.SwitchSetting
		byDefault          bool
	}{
		{"equipment", "sum", "average", rules.AverageEquipment, false},
		{"circumstances", "ap", "roll", rules.CircumstancesOnRoll, false},
		{"walls", "once", "per-defender", rules.WallsPerDefender, false},
		{"ap-on-roll", "off", "on", rules.APOnRoll, false},
		{"preparation", "counts", "free", rules.FreePreparation, false},
		{"stance-column", "shifts", "stays", rules.StanceShifts, true},
		{"heroism", "mean", "sum", rules.HeroismSummed, false},
	} {
		moved := must.Have(standard.WithSwitches(map[string]string{c.name: c.other}))
		must.Equal(t, c.name, must.Have(standard.Switch(c.name)).Value, c.usual)
		must.Equal(t, c.name+" by default", standard.Mass.Switches.Has(c.position), c.byDefault)
		must.Equal(t, c.name+" once moved", moved.Mass.Switches.Has(c.position), !c.byDefault)
	}
}

func TestABadSwitchIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"wals", "once", `did you mean "walls"`}, {"walls", "twice", "once or per-defender"},
		{"foe-xp", "-1", "from 0 to"}, {"foe-xp", "lots", "whole number"},
	} {
		_, err := standard.WithSwitches(map[string]string{c[0]: c[1]})
		must.Tell(t, err, c[2])
	}
}
