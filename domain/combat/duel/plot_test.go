package duel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
)

func TestEachPositionAllowsItsOwnAttacks(t *testing.T) {
	forms := strings.Fields("normal shield-punch sap trip trap disarm feint outside riposte smash close wild")
	legal := map[string][]int{
		"Leap Forward": {1, 2, 3, 5, 10, 11}, "Dodge Left": {1, 6, 8, 10, 12}, "Jump": {1, 2, 3, 5, 10, 12},
		"Dodge Right": {1, 6, 8, 10, 12}, "Leap Back": {1, 9, 12},
		"Press": {1, 2, 3, 5, 11}, "Slide Left": {1, 5, 6, 7, 8}, "Stand Fast": {1, 2, 5, 6, 7, 9}, "Slide Right": {1, 5, 6, 7, 8},
		"Backpedal":      {1, 5, 9},
		"Tumble Forward": {1, 4, 11}, "Roll Left": {1, 4, 8}, "Duck": {1, 2, 4, 5}, "Roll Right": {1, 4, 8},
		"Crouch Back": {1, 4, 5, 9},
	}
	d := newDuel(t).arm(ann, "khopesh", "")
	d.sheet(ann).Shield = true
	must.Equal(t, "positions", len(d.begin().Rules.Positions), len(legal))
	for position, numbers := range legal {
		for i, form := range forms {
			if err := d.Clone().SetPlot(ann, attacking(position, form)); slices.Contains(numbers, i+1) {
				d.succeed(err)
			} else {
				d20test.Refused(t, err, "cannot be made from "+position)
			}
		}
	}
}

func TestTheGuessAndTheMatchUpAddToHit(t *testing.T) {
	for _, c := range []struct {
		weapon, from, attack, guess string
		foe                         duel.Plot
		want                        int
	}{
		{"rapier", "Duck", "normal", "Jump", attacking("Jump", ""), 2},
		{"rapier", "Duck", "normal", "Roll Left", attacking("Dodge Right", ""), -6},
		{"rapier", "Duck", "normal", "Leap Back", attacking("Tumble Forward", ""), -6},
		{"rapier", "Duck", "normal", "Backpedal", attacking("Tumble Forward", ""), -4},
		{"rapier", "Jump", "wild", "Leap Back", attacking("Tumble Forward", ""), -5},
		{"rapier", "Jump", "wild", "Press", defending("block"), 0},
		{"rapier", "Slide Left", "feint", "Press", attacking("Stand Fast", "riposte"), 1},
		{"rapier", "Slide Left", "feint", "Press", attacking("Stand Fast", "disarm"), 1},
		{"rapier", "Slide Left", "feint", "Press", defending("counter-disarm"), 1},
		{"rapier", "Slide Left", "feint", "Press", plain, 0},
		{"rapier", "Roll Left", "outside", "Press", defending("shield-block"), 1},
		{"rapier", "Roll Left", "outside", "Stand Fast", attacking("Slide Right", ""), 1},
		{"grain flail", "Roll Left", "outside", "Stand Fast", attacking("Slide Left", ""), 2},
		{"grain flail", "Roll Left", "outside", "Press", plain, 0},
		{"rapier", "Backpedal", "riposte", "Stand Fast", attacking("Jump", "smash"), 1},
		{"rapier", "Backpedal", "riposte", "Stand Fast", attacking("Jump", "wild"), 1},
		{"rapier", "Backpedal", "riposte", "Stand Fast", attacking("Slide Left", "outside"), 1},
		{"rapier", "Jump", "smash", "Press", defending("block"), 1},
		{"rapier", "Jump", "smash", "Press", defending("shield-block"), 1},
		{"rapier", "Jump", "smash", "Press", defending("parry"), 1},
		{"rapier", "Jump", "smash", "Press", plain, 0},
		{"dagger", "Press", "close", "Press", plain, 1},
		{"rapier", "Press", "close", "Press", plain, 0},
	} {
		d := newDuel(t).arm(ann, c.weapon, "")
		d.sheet(bo).Shield = true
		d.plot(duel.Plot{Position: c.from, Attack: c.attack, Guess: c.guess}, c.foe).reply("")
		d.logged(fmt.Sprintf("at %s (%+d to hit).\n  Bo", c.guess, c.want))
	}
}

func TestAnIllegalPlotIsRefusedWithItsReason(t *testing.T) {
	for _, c := range []struct {
		mine, theirs string
		plot         duel.Plot
		why          string
	}{
		{"rapier", "rapier", duel.Plot{Position: "Duck"}, "a guess"},
		{"rapier", "rapier", attacking("Hover", ""), "Hover"},
		{"rapier", "rapier", defending("shield-block"), "needs a shield"},
		{"rapier", "rapier", attacking("Duck", "Shield punch"), "needs a shield"},
		{"rapier", "rapier", attacking("Duck", "trip"), "needs a pole"},
		{"rapier", "dagger", attacking("Press", "close"), "larger weapon"},
		{"dagger", "halberd", attacking("Stand Fast", "disarm"), "two sizes larger"},
		{"dagger", "halberd", defending("counter-disarm"), "two sizes larger"},
		{"", "rapier", defending("block"), "needs a weapon"},
		{"", "rapier", attacking("Duck", "trap"), "needs a weapon"},
		{"rapier", "", defending("counter-trap"), "no weapon in hand"},
		{"rapier", "rapier", duel.Plot{Position: "Duck", Guess: "Duck", Defence: "block", WithCloak: true}, "no cloak"},
		{"rapier", "rapier", duel.Plot{Position: "Duck", Defence: "Parry", WithCloak: true}, "only block or trap"},
	} {
		must.Tell(t, newDuel(t).arm(ann, c.mine, "").arm(bo, c.theirs, "").begin().SetPlot(ann, c.plot), c.why)
	}
}

func readers(t *testing.T) *testDuel {
	d := newDuel(t)
	d.reads = true
	return d
}

func TestTheDuelingProficiencyGoesByClass(t *testing.T) {
	for class, want := range map[string]int{"fighter": 8, "cleric": 7, "thief": 7, "psionicist": 6, "magic-user": 5} {
		d := readers(t)
		d.sheet(ann).Class = class
		d.sheet(bo).Int = 14
		d.sheet(bo).Wis = 16
		d.sheet(bo).Arms.DuelingPoints = 20
		must.Equal(t, class, d.begin().Fighter(ann).Dueling.Total(), want)
		must.Equal(t, "the limit of 16, and +3 for WIS", d.Fighter(bo).Dueling.Total(), 19)
	}
}

func TestTheHighestMadeRollReads(t *testing.T) {
	for _, c := range []struct {
		ann, bo int
		want    string
	}{{8, 7, "Ann reads Bo"}, {9, 1, "Bo reads Ann"}, {5, 5, "Neither"}, {9, 20, "Neither"}} {
		readers(t).plot(plain, plain).reply(fmt.Sprintf("reading=%d %d", c.ann, c.bo)).logged(c.want)
	}
}

func TestAReadingGivesOneQuestionAndOneChange(t *testing.T) {
	d := readers(t).begin()
	must.Fail(t, d.AdjustRefusal("Press", "normal"), combat.ErrWrongStage)
	d.plot(plain, attacking("Jump", "smash")).answer("reading=8 9")
	d20test.Refused(t, d.AdjustPlot("Press", "normal"), "ask the question first")
	d.succeed(d.AskAboutPlot(duel.AskAttack))
	must.Equal(t, "answer", d.ReadingAnswerText(), "The attack of Bo: Smash.")
	d20test.Refused(t, d.AskAboutPlot(duel.AskPosition), "one question")
	d20test.Refused(t, d.AdjustPlot("Stand Fast", "riposte"), "one change")
	d20test.Refused(t, d.AdjustPlot("Jump", "normal"), "one step")
	d20test.Refused(t, d.AdjustPlot("Press", "smash"), "cannot be made from")
	d.succeed(d.Clone().AdjustPlot("leap forward", "Normal"))
	d.succeed(d.AdjustPlot("Press", "riposte"))
	d.reply("").logged("riposte at Press (-1 to hit)").logged("changed the attack from normal")
}

func TestNothingBeforeTheRevealDependsOnAPlot(t *testing.T) {
	seen := func(secret duel.Plot) string {
		d := readers(t).plot(plain, secret).reply("")
		shown := fmt.Sprint(d.Pending, d.AC(bo, ""), d.Doing())
		d.answer("reading=8 9").succeed(d.AskAboutPlot(duel.AskPosition))
		return shown + d.answer("").log
	}
	must.Equal(t, "log and questions", seen(attacking("Jump", "smash")), seen(duel.Plot{Position: "Duck", Defence: "parry"}))
}

func TestMustersPlotDoesNotDependOnTheFoes(t *testing.T) {
	distinct := map[duel.Plot]bool{}
	for seed := range uint64(40) {
		against := func(foe duel.Plot) duel.Plot {
			d := newDuel(t)
			d.dice = dice.Seeded(seed)
			d.Setup.Sides[bo].Temperament = []string{"", "bold", "wary", "cunning", "erratic"}[seed%5]
			d.succeed(d.begin().PlayRound(map[duel.Side]duel.Plot{ann: foe}))
			d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Mode: ask.AllThrown}))
			return *d.Fighter(bo).Plot
		}
		plot := against(attacking("Jump", "smash"))
		must.Equal(t, "plot", against(defending("block")), plot)
		distinct[plot] = true
	}
	must.Hold(t, "at least 6 of the 40 plots differ", len(distinct) >= 6)
}
