package rulebook

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/rules"
)

func standardBook() *Book { return must.Have(Standard(must.Have(rules.Standard()))) }

func with(t *testing.T, b *Book, text string) *Book {
	t.Helper()
	b, _, err := b.WithHouseRules(text)
	must.Succeed(t, err)
	return b
}

func entry(t *testing.T, b *Book, title string) Entry {
	t.Helper()
	found := b.entriesWhere(func(e Entry) bool { return e.Title == title })
	must.Hold(t, "there is an entry "+title, len(found) > 0)
	return found[0]
}

func TestEveryFileAndEveryKeyIsOnSomePage(t *testing.T) {
	b := standardBook()
	must.Equal(t, "the documents", len(b.standardDocs), len(must.Have(os.ReadDir("../../resources/rules"))))
	shown := map[*Shape]bool{}
	switches := 0
	for _, topic := range b.topics {
		switches += len(topic.Switches)
		for _, e := range b.entries(topic) {
			e.Value.Shape.walk(func(s *Shape) { shown[s] = true })
			b.Facts(e)
		}
		for _, row := range b.Grid(topic).Rows {
			must.Equal(t, "the cells in a row of "+topic.Title, len(row), len(b.Grid(topic).Headings))
		}
	}
	for _, document := range b.standardDocs {
		document.Shape.walk(func(s *Shape) {
			if s.Kind.isSingle() && !shown[s] && !strings.Contains(s.path, ".switches.") {
				t.Errorf("%s is on no page", s.path)
			}
		})
	}
	must.Equal(t, "the switches on a page", switches, len(b.Rules().Switches()))
}

func TestEveryDocumentSurvivesBeingWrittenOut(t *testing.T) {
	b := standardBook()
	set, err := rules.Parse(func(name string) ([]byte, error) { return b.valueAt(name).documentTOML(), nil })
	must.Succeed(t, err)
	set.Origin = b.standard.Origin
	must.Hold(t, "the rules are the same once they have been through a book", reflect.DeepEqual(set, b.standard))
}

func TestTheGuideFitsTheRules(t *testing.T) {
	b := standardBook()
	g, _ := readGuide(b.standard.Guide)
	var paths []string
	for _, document := range b.standardDocs {
		paths = append(paths, "["+document.Shape.key+"]")
		document.Shape.walk(func(s *Shape) {
			paths = append(paths, s.path)
			must.Hold(t, s.path+" has something to choose from", len(s.choices) == 0 || len(b.Choices(s)) > 0)
		})
		must.Succeed(t, b.check(document.Clone(), nil))
	}
	keys := slices.Concat(g.Required, slices.Collect(maps.Keys(g.Nouns)))
	for _, table := range []map[string][]string{g.Words, g.Choices, g.Columns, g.OnlyWith} {
		keys = slices.AppendSeq(keys, maps.Keys(table))
	}
	for _, key := range keys {
		matches := func(path string) bool { return endsWithAny([]string{key}, path) }
		must.Hold(t, "the rules have the guide's "+key, slices.ContainsFunc(paths, matches))
	}
}

func TestAKeyTheGuideLacksIsExplainedByItsComment(t *testing.T) {
	set := *standardBook().standard
	set.Guide = nil
	b := must.Have(Standard(&set))
	must.Equal(t, "a comment beside", entry(t, b, "Dues").About(), "Gp a year.")
	must.Equal(t, "a comment above", entry(t, b, "Honours").About(), "Battle Honours, on a d20.")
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
	standard := standardBook()
	b := with(t, standard, ownRules+"[kung-fu]\nbest_chance = 90\n")
	r := b.Rules()
	rapier, _ := r.Weapons.Find("rapier")
	dog, _ := r.Characters.Class("Sea dog")
	must.Equal(t, "unarmoured", r.Characters.Unarmoured, 9)
	must.Equal(t, "the rapier's speed", rapier.Speed, 2)
	must.Equal(t, "the rapier's groups", rapier.Groups, nil)
	must.Hold(t, "the rapier is still a sword", rapier.Is("sword"))
	must.Equal(t, "a sea dog's hit die", dog.HitDie, 12)
	must.Equal(t, "a sea dog's THAC0", dog.THAC0.At(5), 16)
	must.Equal(t, "the honour", r.Mass.Honour(3).Award, `a "medal"`)
	must.Equal(t, "the pass on a 2", r.Fencing.PassOnDie("Saltwind", 1, 2).Name, "Stoop")
	must.Equal(t, "the pass on a 3", r.Fencing.PassOnDie("Saltwind", 1, 3).Name, "Wheel")
	text := b.TOML(nil)
	must.Lack(t, text, "kung-fu", `damage = "1d6`)
	must.Equal(t, "the changes", len(b.Changes()), 8)
	must.Equal(t, "read back", with(t, standard, text).TOML(nil), text)
	must.Equal(t, "the changes from laying them on twice", len(with(t, b, text).ChangesSince(b)), 0)
	for changes := b.Changes(); len(changes) > 0; changes = b.Changes() {
		b = must.Have(b.Reset(changes[len(changes)-1]))
	}
	must.Equal(t, "after resetting", b.TOML(nil), "")
	must.Equal(t, "the standard unarmoured", standard.Rules().Characters.Unarmoured, 10)
}

func TestABrokenTableIsRefusedWithItsPlace(t *testing.T) {
	const pass = "[[schools.passes]]\nname = 'Stoop'\nschool = 'Carbold'\ntier = 1\n"
	b := standardBook()
	for _, c := range []struct{ text, want string }{
		{"[mass-battle]\nhonours = [{up_to = 5}, {up_to = 18}]", "honours ends at 18, but is rolled on a d20"},
		{pass + "steps = [{do = 'disarm'}, {do = 'explode'}]", `schools, passes, "Stoop", steps, number 2, do: "explode" is unknown`},
		{pass + "steps = [{do = 'doom'}]", `dice: "doom" needs this filled in`},
		{pass + "steps = [{do = 'condition', condition = 'blnd'}]", `did you mean "blind"`},
		{pass + "up_to = 2", "Carbold Basic Passes: row 3 is out of order"},
		{pass + pass, "listed twice"},
		{"[[schools.passes]]\nname = 'Kiss of Steel'\nschool = 'Nowhere'", `"Kiss of Steel", school: "Nowhere" is unknown`},
		{"[[weapons.weapons]]\nname = 'club'\ndamage = '1d'", `weapons, weapons, "club", damage: "1d" is not dice`},
		{"[[weapons.weapons]]\nname = 'stick'\nsize = 'S'", `"stick", damage: this must be filled in`},
		{"[[weapons.weapons]]\nspeed = 1", "needs a name"},
		{"[[dueling.attacks]]\nname = 'Kick'", "attacks: it must have 12 entries, not 13"},
		{"[mass-battle]\nturns_a_dya = 1", `did you mean "turns_a_day"`},
		{"[mass-battle]\nturns_a_day = [1]", "turns_a_day: this must be a number"},
		{"[mass-battle]\nwound_die = 0", "wound_die: it must be from 2 to 100, not 0"},
		{"[mass-batle]\nheroic = 1", `did you mean "mass-battle"`},
		{"[dueling]\nbridge_saves = [1]", "must have 2 entries"},
		{"[dueling]\n\nguess = = 1", "line 3"},
	} {
		_, _, err := b.WithHouseRules(c.text)
		must.Tell(t, err, c.want)
	}
}

func TestSearchPutsTitlesFirst(t *testing.T) {
	b := standardBook()
	found := b.Search("RAPIER")
	must.Hold(t, "the rapier comes first of several", len(found) > 1 && found[0].Title == "rapier")
	must.Hold(t, "words apart are found", len(b.Search("ransom captured")) > 0)
	must.Equal(t, "zeppelins", len(b.Search("zeppelin")), 0)
	must.Equal(t, "the second honour's range", b.Grid(entry(t, b, "Battle Honours").Topic).Rows[1][0], "6-10")
}

func FuzzHouseRules(f *testing.F) {
	f.Add(ownRules)
	standard := standardBook()
	f.Fuzz(func(t *testing.T, text string) {
		if b, _, err := standard.WithHouseRules(text); err == nil {
			must.Equal(t, "the changes on reading back", len(with(t, standard, b.TOML(nil)).ChangesSince(b)), 0)
		}
	})
}
