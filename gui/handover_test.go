package gui_test

import (
	"strings"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// againstTheGM opens the window on round 1 of Dawn, with Edda as an NPC whom the GM plots for. Brannoc is a PC.
func againstTheGM(t *testing.T, editEdda func(*roster.Character)) *robot {
	return play(t, func(t *testing.T, file *campaignfile.File) {
		id := dawn(t, file, func(s *duel.Setup) { s.Sides[0].Style = "" })
		must.Succeed(t, file.EditCharacter(file.Party()[0].Character, "Edit Edda", func(c *roster.Character) error {
			c.Kind = roster.NPC
			editEdda(c)
			return nil
		}))
		must.Succeed(t, file.BeginFight(id))
	})
}

func TestAPlayerWithTheLaptopSeesTheSameWhateverTheFoesFigures(t *testing.T) {
	screens := func(hp, ac, thac0 int) string {
		r := againstTheGM(t, func(c *roster.Character) { c.HP, c.MaxHP, c.TypedAC, c.TypedTHAC0 = hp, hp, &ac, &thac0 })
		var seen []string
		note := func(texts ...string) {
			r.Helper()
			r.sees(texts...)
			r.seesNo("Swift Sting", "Style and passes", "Lands", "needing")
			r.seesNo("Fights", "Record", "Overrule", "Undo:", "GM gives", "ruling")
			seen = append(seen, r.screen())
		}
		note("Hand the laptop to the GM", "Edda | Unhurt")
		r.tap("Show the GM's view")
		r.sees("Style and passes", "Lands")
		r.plot("Stand Fast", "Stand Fast")
		note("Hand the laptop to Brannoc")
		r.tap("Show my plot")
		r.pick("No called shot", "Called: head")
		note("40/40 hp", "THAC0 15")
		r.plot("Stand Fast", "Stand Fast")
		r.nextStep()
		note("Hand the laptop to the GM")
		r.tap("Show the GM's view")
		r.throw("reading=20 20", "initiative=1 9", "attack=17")
		r.tap("Swift Sting")
		r.throw("damage=4", "called shot=1")
		note("Edda makes a secret pass for 4. Brannoc: cut sword arm.")
		r.tap("Show the GM's view")
		r.plot("Duck", "Duck")
		r.tap("Show the GM's view", "Overrule", "Brannoc has the advantage…")
		r.write("\n")
		r.tap("Hand the laptop over", "Show my plot")
		note("Brannoc: where do you move?", "Advantage")
		return strings.Join(seen, "\n")
	}
	must.Equal(t, "what Brannoc sees", screens(57, 4, 12), screens(40, 7, 15))
}

func TestAPlayerWithTheLaptopCannotUndoOrFindAHiddenFoe(t *testing.T) {
	r := againstTheGM(t, func(c *roster.Character) { c.Hidden, c.Arms.Weapon = true, "" })
	r.seesNo("Edda")
	r.tap("Show the GM's view")
	r.plot("Stand Fast", "Stand Fast")
	r.tap("Show my plot", "Stand Fast")
	r.refused("Someone unseen has no weapon", func() { r.tap("Trap") })
	r.seesNo("Edda")
	history := r.file().History()
	r.undo()
	must.Equal(t, "the history", r.file().History(), history)
	r.menu("Go", "Find anything…")
	r.write("edd")
	r.seesNo("Edda")
}

func TestADuelThatEndsInAPlayersHandsGoesBackToTheGM(t *testing.T) {
	r := againstTheGM(t, func(*roster.Character) {})
	r.tap("Show the GM's view")
	r.plot("Stand Fast", "Stand Fast")
	r.tap("Show my plot", "Other", "Yields")
	must.Equal(t, "Brannoc", r.duel().Fighter(duel.Side(1)).Fate, d20.Yielded)
	r.sees("Hand the laptop to the GM", "Won by Edda")
	r.seesNo("THAC0", "Apply to the roster")
	r.tap("Show the GM's view")
	r.sees("THAC0", "Apply to the roster")
}

func TestAPlayerCanBeHandedTheLaptopToPlotAgainstMuster(t *testing.T) {
	r := dueling(t, func(s *duel.Setup) { s.Sides[1].Temperament = "cunning" })
	r.tap("Other", "Hand the laptop to the player", "Show my plot")
	r.after("Brannoc").seesNo("THAC0")
	r.tap("Cover the screen", "Show the GM's view")
	r.after("Brannoc").sees("THAC0", "Edda: where do you move?")
}
