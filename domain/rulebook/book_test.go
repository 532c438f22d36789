package rulebook

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/rules"
)

func standardBook(t testing.TB) *Book {
	t.Helper()
	set, err := rules.Standard()
	must.Succeed(t, err)
	b, err := Standard(set)
	must.Succeed(t, err)
	return b
}

func with(t *testing.T, b *Book, text string) *Book {
	t.Helper()
	b, _, err := b.With(text)
	must.Succeed(t, err)
	return b
}

func entry(t *testing.T, b *Book, title string) Entry {
	t.Helper()
	found := b.where(func(e Entry) bool { return e.Title == title })
	if len(found) == 0 {
		t.Fatalf("there is no entry %q", title)
	}
	return found[0]
}

func TestEveryFileAndEveryKeyIsOnSomePage(t *testing.T) {
	b := standardBook(t)
	files, err := os.ReadDir("../../resources/rules")
	if err != nil || len(files) != len(b.written) {
		t.Fatalf("%d files make %d documents: %v", len(files), len(b.written), err)
	}
	shown, switches := map[*Shape]bool{}, 0
	for _, topic := range b.Topics() {
		switches += len(topic.Switches)
		for _, e := range b.entries(topic) {
			e.Value.Shape.walk(func(s *Shape) { shown[s] = true })
			b.Facts(e)
		}
		for _, row := range b.Grid(topic).Rows {
			if len(row) != len(b.Grid(topic).Headings) {
				t.Errorf("%s has a row %q", topic.Title, row)
			}
		}
	}
	for _, document := range b.written {
		document.Shape.walk(func(s *Shape) {
			if s.Kind < List && !shown[s] && !strings.Contains(s.path, ".switches.") {
				t.Errorf("%s is on no page", s.path)
			}
		})
	}
	if switches != len(b.Rules().Switches()) {
		t.Errorf("%d of %d switches are on a page", switches, len(b.Rules().Switches()))
	}
}

func TestEveryDocumentSurvivesBeingWrittenOut(t *testing.T) {
	b := standardBook(t)
	set, err := rules.Parse(func(name string) ([]byte, error) { return b.at(name).document(), nil })
	must.Succeed(t, err)
	if set.Origin = b.standard.Origin; !reflect.DeepEqual(set, b.standard) {
		t.Error("the rules differ once they have been through a book")
	}
}

func TestTheGuideFitsTheRules(t *testing.T) {
	b := standardBook(t)
	g, _ := readGuide(b.standard.Guide)
	var paths []string
	for _, document := range b.written {
		paths = append(paths, "["+document.Shape.key+"]")
		document.Shape.walk(func(s *Shape) {
			paths = append(paths, s.path)
			if len(s.choices) > 0 && len(b.Choices(s)) == 0 {
				t.Errorf("%s has nothing to choose from", s.path)
			}
		})
		if err := b.check(document.Clone(), nil); err != nil {
			t.Errorf("the standard %s rules break the guide: %v", document.Shape.key, err)
		}
	}
	keys := slices.Concat(g.Required, g.Closed, slices.Collect(maps.Keys(g.Least)), slices.Collect(maps.Keys(g.Nouns)))
	for _, table := range []map[string][]string{g.Words, g.Choices, g.Columns, g.OnlyWith} {
		keys = slices.AppendSeq(keys, maps.Keys(table))
	}
	for _, key := range keys {
		if !slices.ContainsFunc(paths, func(path string) bool { return listed([]string{key}, path) }) {
			t.Errorf("the guide speaks of %s, which the rules lack", key)
		}
	}
}

func TestAKeyTheGuideLacksIsExplainedByItsComment(t *testing.T) {
	set := *standardBook(t).standard
	set.Guide = nil
	b, err := Standard(&set)
	must.Succeed(t, err)
	if beside, above := entry(t, b, "Dues").About(), entry(t, b, "Honours").About(); beside != "Gp a year." || above != "Battle Honours, on a d20." {
		t.Errorf("got %q and %q", beside, above)
	}
}

const ownRules = `[characters]
unarmoured = 9

[[characters.classes]]
id = "sea-dog"
name = "Sea dog"
like = "fighter"
hit_die = 12

[[weapons.weapons]]
name = "rapier"
speed = 2
groups = []

[mass-battle.foe_xp]
base = [1, 2]
per_hp = [0, 0]

[[mass-battle.honours]]
up_to = 20
award = "a \"medal\""

[[schools.schools]]
name = "Saltwind"

[[schools.passes]]
name = "Stoop"
school = "Saltwind"
tier = 1
steps = [{ do = "knockdown" }]

[[schools.passes]]
name = "Wheel"
school = "Saltwind"
tier = 1
damage = { dice = "double" }
`

func TestHouseRulesHoldOnlyTheDifferences(t *testing.T) {
	standard := standardBook(t)
	b := with(t, standard, ownRules+"[kung-fu]\nbest_chance = 90\n")
	r := b.Rules()
	rapier, _ := r.Weapons.Find("rapier")
	dog, _ := r.Characters.Class("Sea dog")
	got := fmt.Sprintln(r.Characters.Unarmoured, rapier.Speed, rapier.Groups, rapier.Is("sword"), dog.HitDie, dog.THAC0.At(5), r.Mass.Honour(3).Award,
		r.Fencing.Picked("Saltwind", 1, 2).Name, r.Fencing.Picked("Saltwind", 1, 3).Name)
	if want := "9 2 [] true 12 16 a \"medal\" Stoop Wheel\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	text := b.TOML(nil)
	if strings.Contains(text, "kung-fu") || strings.Contains(text, "damage = \"1d6") || len(b.Changes()) != 8 {
		t.Errorf("%d changes in:\n%s", len(b.Changes()), text)
	}
	if again := with(t, standard, text); again.TOML(nil) != text || len(with(t, b, text).Since(b)) > 0 {
		t.Errorf("they do not read back:\n%s", text)
	}
	for changes := b.Changes(); len(changes) > 0; changes = b.Changes() {
		var err error
		if b, err = b.Reset(changes[len(changes)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if b.TOML(nil) != "" || standard.Rules().Characters.Unarmoured != 10 {
		t.Errorf("after resetting: %s", b.TOML(nil))
	}
}

func TestABrokenTableIsRefusedWithItsPlace(t *testing.T) {
	const pass = "[[schools.passes]]\nname = 'Stoop'\nschool = 'Carbold'\ntier = 1\n"
	b := standardBook(t)
	for text, want := range map[string]string{
		"[mass-battle]\nhonours = [{up_to = 5}, {up_to = 18}]":    "honours ends at 18, but is rolled on a d20",
		pass + "steps = [{do = 'disarm'}, {do = 'explode'}]":      `schools, passes, "Stoop", steps, number 2, do: "explode" is unknown`,
		pass + "steps = [{do = 'doom'}]":                          `dice: "doom" needs this filled in`,
		pass + "steps = [{do = 'condition', condition = 'blnd'}]": `did you mean "blind"`,
		pass + "up_to = 2": "Carbold Basic Passes: row 3 is out of order",
		pass + pass:        "listed twice",
		"[[schools.passes]]\nname = 'Kiss of Steel'\nschool = 'Nowhere'": `"Kiss of Steel", school: "Nowhere" is unknown`,
		"[[weapons.weapons]]\nname = 'club'\ndamage = '1d'":              `weapons, weapons, "club", damage: "1d" is not dice`,
		"[[weapons.weapons]]\nname = 'stick'\nsize = 'S'":                `"stick", damage: this must be filled in`,
		"[[weapons.weapons]]\nspeed = 1":                                 "needs a name",
		"[[dueling.attacks]]\nname = 'Kick'":                             "not added to",
		"[mass-battle]\nturns_a_dya = 1":                                 `did you mean "turns_a_day"`,
		"[mass-battle]\nturns_a_day = [1]":                               "turns_a_day: this must be a number",
		"[mass-battle]\nwound_die = 0":                                   "wound_die: it must be from 1",
		"[mass-batle]\nheroic = 1":                                       `did you mean "mass-battle"`,
		"[dueling]\nbridge_saves = [1]":                                  "must have 2 entries",
		"[dueling]\n\nguess = = 1":                                       "line 3",
	} {
		if _, _, err := b.With(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestSearchPutsTitlesFirst(t *testing.T) {
	b := standardBook(t)
	found := b.Search("RAPIER")
	if len(found) < 2 || found[0].Title != "rapier" || len(b.Search("ransom captured")) == 0 || len(b.Search("zeppelin")) > 0 {
		t.Errorf("found %d", len(found))
	}
	if got := b.Grid(entry(t, b, "Battle Honours").Topic).Rows[1][0]; got != "6-10" {
		t.Errorf("the second honour is on %s", got)
	}
}

func FuzzHouseRules(f *testing.F) {
	f.Add(ownRules)
	standard := standardBook(f)
	f.Fuzz(func(t *testing.T, text string) {
		if b, _, err := standard.With(text); err == nil {
			if again := with(t, standard, b.TOML(nil)); len(again.Since(b)) > 0 {
				t.Errorf("they do not read back:\n%s", b.TOML(nil))
			}
		}
	})
}
