package report_test

import (
	"fmt"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

// guardRoom has Ann fight Rook and five orcs for a round. She kills nobody, and only the third orc hits.
func guardRoom(t *testing.T) (*watched, *melee.Melee) {
	w := newWatched(t, asHeIs)
	for i := range 5 {
		w.add(fmt.Sprint("Orc ", i+1), roster.NPC)
	}
	m := w.beginMelee()
	w.do(m.PlayOutRound(), "initiative=6 1", "Ann: attack=1", "Rook: attack=1", "Orc 1: attack=1", "Orc 2: attack=1",
		"Orc 3: attack=19", "damage=2", "Orc 4: attack=1", "Orc 5: attack=1")
	return w, m
}

func (w *watched) scene(enemy report.Disclosure) report.Scene {
	return must.Have(report.PlayersScene(&w.Campaign, w.log, watchedFight, enemy))
}

func TestThePlayersWindowFoldsLikeFoesAndTellsTheWholeRound(t *testing.T) {
	w, m := guardRoom(t)
	story := w.scene(report.InWords).Story
	must.Contain(t, story[0], "Round 1: the initiative goes to Ann.")
	must.Equal(t, "the foes' part", story[2:], []string{"Rook misses Ann.", "Orc 3 hits Ann for 2.", "Orc 1, 2, 4, 5 miss."})

	w.do(m.Quit(rookID+2, d20.Fled))
	for enemy, first := range map[report.Disclosure]string{report.InWords: "Unhurt", report.Withheld: ""} {
		foes := w.scene(enemy).Groups[1]
		must.Equal(t, "the cards of the foes", len(foes), 2)
		must.Equal(t, "the band", []string{foes[1].Name, foes[1].State}, []string{"Orc × 5", "4 standing"})
		must.Equal(t, "its first two", foes[1].Members[:2],
			[]report.Card{{Side: 1, Name: "1", State: first}, {Side: 1, Name: "2", State: "Fled", Out: true}})
	}
}

func TestAHiddenFoeIsNotCountedAmongLikeOnes(t *testing.T) {
	w, _ := guardRoom(t)
	hide(w.Characters.Get(rookID + 5))
	must.Contain(t, w.views(), "Orc × 4", "4 standing", "Orc 1, 2, 4 miss.", "against Rook and four orcs,")
	must.Lack(t, w.views(), "Orc 5", "× 5")
}

func TestARecordFoldsLikeFoesForEitherReader(t *testing.T) {
	w, m := guardRoom(t)
	w.do(m.Quit(rookID+2, d20.Fled))
	w.do(m.Overrule(rookID+1, d20.Ruling{HP: 1}, "A trap"))
	gm := docText(must.Have(report.Melee(m, w.log, report.Copy{})))
	for _, record := range []string{gm, w.paper()} {
		must.Contain(t, record, "Orc × 5", "Orc 2: Fled", "Rook misses Ann. Orc 3 hits Ann for 2. Orc 1, 2, 4, 5 miss.")
		must.Contain(t, record, "Ann against Rook and five orcs", "1|The initiative goes to Ann.")
	}
	must.Contain(t, gm, "Orc 1: Still standing, 1/", "Orc 3–5: Still standing, unhurt.", "(Note: A trap)")
	must.Contain(t, w.paper(), "Orc 1, 3–5: Still standing.")
	must.Lack(t, w.paper(), "A trap", ", 1/", "unhurt")
}

func TestThePlotsGridHasNoMoveUntilBothAreRevealed(t *testing.T) {
	w := newWatched(t, asHeIs)
	d := w.beginDuel()
	w.do(d.SetPlot(0, duel.Plot{Position: "Press", Guess: "Jump"}))
	grid := w.scene(report.InFigures).Plot
	must.Equal(t, "the squares", grid.Squares, d.Rules.Positions)
	must.Equal(t, "the moves", len(grid.Moves), 0)

	w.do(d.PlayRound(map[duel.Side]duel.Plot{1: {Position: "Duck", Defence: d20.Parry}}), "reading=20 20")
	revealed := []report.PlotMove{{Name: "Ann", Square: "Press", Strike: "Jump"}, {Side: 1, Name: "Rook", Square: "Duck"}}
	w.do(d.SetPlot(0, duel.Plot{Position: "Jump", Guess: "Press"}))
	must.Equal(t, "the moves, while the next are plotted", w.scene(report.InFigures).Plot.Moves, revealed)
	hide(w.Characters.Get(rookID))
	must.Equal(t, "the moves with Rook hidden", w.scene(report.InFigures).Plot.Moves, revealed[:1])
}
