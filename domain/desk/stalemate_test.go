package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
)

func TestFightersWhoCannotHurtEachOtherArePlayedOutToADraw(t *testing.T) {
	for game, verdict := range map[combat.Game]string{
		combat.SouthSeas: "After 200 rounds neither can beat the other.",
		combat.OSRIC:     "After 100 rounds neither side can beat the other.",
		combat.Saga:      "Nobody had won after 60 more rounds.",
	} {
		t.Run(game.Noun(), func(t *testing.T) {
			g := newGame(t)
			id := must.Have(g.AddFight(game, "Stalemate"))
			for side, who := range []entity.ID{g.ann, g.general} {
				g.edit(who, func(c *roster.Character) { c.Arms.Natures = []rules.Nature{rules.NeedsMagic} })
				switch game {
				case combat.SouthSeas:
					must.Succeed(t, g.ChooseDuelist(id, duel.Side(side), who))
				case combat.OSRIC:
					must.Succeed(t, g.EnterMelee(id, melee.Side(side), who))
				case combat.Saga:
					must.Succeed(t, g.StockSagaSheet(who, "Bandit"))
					must.Succeed(t, g.EditSagaSheet(who, "Soak", infallible(func(s *saga.Sheet) { s.TypedSoak = new(99) })))
					must.Succeed(t, g.EnterSkirmish(id, skirmish.Entrant{ID: who, Side: skirmish.Side(side)}))
				}
			}
			must.Succeed(t, g.BeginFight(id))
			must.Succeed(t, g.PlayOutFight(id))
			must.Equal(t, "the phase", g.Campaign().FightSummary(id).Phase, combat.Over)
			must.Contain(t, fmt.Sprint(lastEntries(must.Have(g.FightLog(id)))), verdict)
		})
	}
}

// lastEntries is what a log's last two entries say, with any notes.
func lastEntries(log []*combat.LogEntry) (said []string) {
	for _, entry := range log[len(log)-2:] {
		said = append(said, entry.Text, entry.Note)
	}
	return said
}
