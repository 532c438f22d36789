package exchange_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/persistence/exchange"
)

func (g *gm) importWith(o exchange.Options, name, content string) *exchange.Proposal {
	g.t.Helper()
	p := must.Have(g.propose(name, content, o))
	must.Succeed(g.t, p.Apply(g.Desk))
	return p
}

// verdicts gives "verdict name: why" for each line.
func verdicts(p *exchange.Proposal) (all []string) {
	for _, line := range p.Lines {
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%s %s: %s", line.Verdict, line.Name, line.Why), ": "))
	}
	return all
}

func (g *gm) imports(name, content string, want ...string) {
	g.t.Helper()
	must.Equal(g.t, content, verdicts(g.importText(name, content)), want)
}

func TestDifferentGuardsAreNumberedOnAndFoundAgain(t *testing.T) {
	g := newGM(t, false)
	g.imports("a.txt", "Guards 1: AC 7; HD 1; hp 3", "Add Guards 1")
	first := g.character("Guards 1")
	p := g.importText("b.txt", "2 Guards: AC 5; HD 3; hp 14, 17")
	must.Equal(t, "the lines", verdicts(p), []string{"Add Guards 2: Guards 1 is HD 1", "Add Guards 3: Guards 1 is HD 1"})
	must.Equal(t, "the warning", warnings(p), "Line 1 (Guards 2): Guards 1 is HD 1, so this one is new, and is numbered on.")
	must.Equal(t, "the first guard", g.character("Guards 1"), first)

	must.Succeed(t, g.RemoveCharacter(first.ID))
	g.imports("b.txt", "2 Guards: AC 5; HD 3; hp 14, 18",
		"Update Guards 2: imported before, from Guards 1", "Update Guards 3: imported before, from Guards 2")
	must.Equal(t, "hit points", [2]int{g.character("Guards 2").HP, g.character("Guards 3").HP}, [2]int{14, 18})
	g.imports("hp.csv", "Name,HP\nGuards 2,15", "Update Guards 2: same name")
}

func TestALookalikeThatTheFileDoesNotNameIsLeftAlone(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.csv", "Name,HD\nGuard 1,1\nGuard 7,3")
	g.imports("b.csv", "Name,HD\nGuard 1,3\nGuard 2,3", "Add Guard 8: Guard 1 is HD 1", "Add Guard 2")
	g.imports("b.csv", "Name,HD\nGuard 1,3\nGuard 2,3",
		"Same Guard 8: imported before, from Guard 1", "Same Guard 2: same name and Hit Dice")
}

func TestNumberingOnNeverGivesANameThatIsTaken(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.csv", "Name,HD\nAnt 999999,1\nAnt 1000000,1")
	g.imports("b.csv", "Name,HD\nAnt 999999,2", "Add Ant 1000001: Ant 999999 is HD 1")
}

func TestAddingAllUpdatesNobody(t *testing.T) {
	g := newGM(t, false)
	const orcs = "2 Orcs: AC 6; HD 1; hp 4, 7"
	g.importText("a.txt", orcs)
	p := g.importWith(exchange.Options{AddAll: true}, "a.txt", orcs)
	must.Equal(t, "the lines", verdicts(p), []string{"Add Orcs 3: Orcs 1 is kept, as asked", "Add Orcs 4: Orcs 1 is kept, as asked"})
	must.Equal(t, "the warnings", warnings(p), "")
	g.imports("a.txt", orcs, "Same Orcs 1: same name and Hit Dice", "Same Orcs 2: same name and Hit Dice")
}

func actor(kind, class string) string {
	return fmt.Sprintf(`{"name": "Ann", "type": %q, "items": [{"name": %q, "type": "class", "system": {"advancement": [1, 2]}}]}`,
		kind, class)
}

func TestAPCIsNeverChangedIntoSomethingElse(t *testing.T) {
	for _, file := range [][2]string{
		{"a.txt", "Ann: AC 9; HD 1; hp 3"},
		{"a.txt", "Ann: AC 9; hp 3"},
		{"a.txt", "Ann, human fighter (AC 9; hp 3)"},
		{"a.txt", "Ann (F1): AC 9; hp 3"},
		{"a.txt", "Ann (T7): AC 9; hp 3"},
		{"a.csv", "Name,HD,HP\nann,1,3"},
		{"a.csv", "Monster,HP\nAnn,3"},
		{"a.csv", "Name,Kind,HP\nAnn,Monster,3"},
		{"a.csv", "Name,Kind,Class,Level\nAnn,NPC,Fighter,7"},
		{"a.csv", "Name,Class,Level\nAnn,Thief,7"},
		{"a.csv", "Name,Level\nAnn,T7"},
		{"a.csv", "Name,Class,Level\nAnn,Undead,2"},
		{"a.csv", "Name,Class,HD\nAnn,Fighter,2"},
		{"a.json", actor("npc", "Fighter")},
		{"a.json", actor("character", "Thief")},
		{"a.json", `{"name": "Ann", "type": "npc", "system": {"hitdice": "2"}}`},
	} {
		g := newGM(t, false)
		g.importText("party.csv", "Name,Kind,Class,Level,HP\nAnn,PC,Fighter,7,50")
		ann := g.character("Ann")
		line := g.importText(file[0], file[1]).Lines[0]
		must.Equal(t, file[1], strings.ToLower(line.Name)+": "+line.Why, "ann 2: Ann is a PC, Fighter 7")
		must.Equal(t, "Ann after "+file[1], g.character("Ann"), ann)
		must.Equal(t, "a second import of "+file[1], g.preview(file[0], file[1]).Changes(), false)
	}
}

func TestAPCOfTheSameClassIsStillUpdated(t *testing.T) {
	g := newGM(t, false)
	g.importText("party.csv", "Name,Kind,Class,Level,HP\nAnn,PC,Fighter,1,9")
	g.imports("ann.json", actor("character", "Fighter"), "Update Ann: same name and class")
	g.imports("party.csv", "Name,Class,Level\nAnn,Fighter,3", "Update Ann: same name and class")
	g.imports("ann.txt", "Ann (F3): AC 4; hp 22", "Update Ann: same name and class")
	g.importWith(exchange.Options{Kind: roster.PC}, "ann.txt", "Ann (F4): AC 4; hp 30")
	ann := g.character("Ann")
	must.Equal(t, "kind, level and hit points", fmt.Sprint(ann.Kind, ann.Level, ann.HP), "pc4 30")
}

func TestTheLevelOfAStatBlockCountsAsHitDice(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.txt", "Guard (F1): AC 7; hp 5")
	g.imports("b.txt", "Guard (F3): AC 4; hp 17", "Add Guard 2: Guard is an NPC, Fighter 1")
	g.imports("c.txt", "Guard: AC 4; HD 1", "Add Guard 3: Guard is an NPC, Fighter 1")
}

func TestAnEditedExportUpdatesItsCharacters(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.csv", "Name,Kind,Class,Level,HD,THAC0\nAnn,PC,Fighter,1,,\nBo,PC,Fighter,1,,17\nCy,NPC,Thief,2,,\nOgre,Monster,,,4,")
	edited := strings.NewReplacer("Fighter,1,", "Fighter,7,", "NPC,Thief", "NPC,Cleric", "Monster,,,4,", "Monster,,,5,").
		Replace(g.export("r.csv", exchange.Roster))
	g.imports("r.csv", edited, "Update Ann: same name", "Update Bo: same name", "Update Cy: same name", "Update Ogre: same name")
	must.Equal(t, "Ann's THAC0, which follows her level", g.character("Ann").THAC0(g.Rules().Characters).Total(), 14)
	must.Equal(t, "Bo's THAC0, which was typed", g.character("Bo").THAC0(g.Rules().Characters).Total(), 17)
	must.Equal(t, "Cy's class", g.character("Cy").Class, "cleric")
	must.Equal(t, "the ogre's Hit Dice", g.character("Ogre").HitDice.Dice, 5)
	must.Equal(t, "a second import", g.preview("r.csv", edited).Changes(), false)
}

func TestAnotherCampaignsExportKeepsItsOwnLeaders(t *testing.T) {
	g, other := newGM(t, false), newGM(t, false)
	g.importText("a.csv", "Name,Kind,Class\nAnn,PC,Fighter")
	other.importText("a.csv", "Name,HD\nAnn,9")
	other.importText("b.csv", "Army,Unit,Men,Leader\nHorde,Orcs,40,Ann")
	g.imports("both.xlsx", other.export("both.xlsx", exchange.Both), "Add Ann 2: Ann is a PC, Fighter 1", "Add Orcs")
	must.Equal(t, "the leader", g.Campaign().Armies.All()[0].Leader, g.character("Ann 2").ID)
}

func TestUnitsOfOtherHitDiceAreNewUnlessARowNamesTheirArmy(t *testing.T) {
	g := newGM(t, false)
	horde := exchange.Options{Army: "Horde"}
	g.importWith(horde, "a.txt", "40 Guards: AC 6; HD 1")
	for _, want := range []string{"Add Guards 2: Guards is HD 1", "Same Guards 2: imported before, from Guards"} {
		must.Equal(t, "the line", verdicts(g.importWith(horde, "b.txt", "10 Guards: AC 4; HD 3")), []string{want})
	}
	g.imports("armies.csv", "Army,Unit,HD\nHorde,Guards,2", "Update Guards: same name")
}

// randomBlocks writes a few stat blocks whose names and kinds often clash.
func randomBlocks(r *rand.Rand) string {
	names := []string{"Guards", "2 Guards", "3 Guards", "Guards 2", "Guards 4"}
	kinds := []string{": HD 1;", ": HD 2;", " (F1):", " (F2):", " (T1):"}
	var text strings.Builder
	for range 1 + r.IntN(3) {
		fmt.Fprintf(&text, "%s%s AC 5; hp %d\n\n", names[r.IntN(len(names))], kinds[r.IntN(len(kinds))], 1+r.IntN(9))
	}
	return text.String()
}

func TestAnyImportChangesNobodysKindAndASecondChangesNothing(t *testing.T) {
	set := must.Have(rules.Standard())
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		base := importplan.Base{Campaign: new(campaign.Campaign), Rules: set}
		for range 4 {
			text := randomBlocks(r)
			source := must.Have(exchange.Read(t.Context(), "a.txt", []byte(text), ""))
			records := must.Have(source.Records(set, exchange.Options{}, nil))
			plan := must.Have(importplan.NewPlan(base, records, false, nil))
			for _, c := range plan.Characters {
				if old := base.Campaign.Characters.Get(c.ID); old != nil {
					must.Equal(t, old.Name, c.ClassAndLevel(set.Characters), old.ClassAndLevel(set.Characters))
				}
			}
			base.Campaign.Characters.Apply(entity.Delta[roster.Character]{Put: plan.Characters})
			base.LastID = plan.LastID
			again := must.Have(importplan.NewPlan(base, records, false, nil))
			must.Equal(t, fmt.Sprintf("seed %d, %v and then %v", seed, plan.Lines, again.Lines), len(again.Characters), 0)
		}
	}
}
