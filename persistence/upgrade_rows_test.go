package persistence

import (
	"encoding/json"
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/must"
)

func TestAnOldRowIsUpgradedAlikeInTheFileItsHistoryAndItsExport(t *testing.T) {
	eachFrozen(t, "format1", func(t *testing.T, g *game, exported []byte) {
		opened := g.stored()
		imported := emptyGame(t, tempPath(t))
		must.Succeed(t, imported.ReplaceCampaign("the export", must.Have(imported.store.Unpack(exported))))
		for name, row := range imported.stored() {
			must.Equal(t, name+" as imported", row, opened[name])
		}

		// The step that was left to redo holds its row only in the history.
		must.Have(g.Redo())
		note := must.Have(g.LatestChronicle(1))[0]
		must.Equal(t, "the note redone", note.Text, "Second thoughts.")
		must.Equal(t, "what the players are told of it", event.OnlyPublic(note.Events), nil)
	})
}

func TestAMigrationThatGarblesARowWhichOnlyUndoCouldRestoreIsRefused(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	must.Succeed(t, g.RemoveBattle(g.Campaign().BattleList()[0].ID))
	old := contents(g.path)
	garble := nextFormat(`UPDATE steps SET images = replace(images, '"sides":', '"halves":');`)
	must.Tell(t, errorOf(garble.open(g.path)), "of its history", `unknown field "halves"`)
	wantFile(t, "untouched", g.path, old)
}

func TestAPassSeenInAnOldDuelKeepsItsMaker(t *testing.T) {
	eachFrozen(t, "format1", func(t *testing.T, g *game, exported []byte) {
		var old struct {
			Duels []struct {
				ID    entity.ID
				State struct{ Used []struct{ By duel.Side } }
			}
		}
		must.Succeed(t, json.Unmarshal(exported, &old))
		var makers [2]int
		for _, was := range old.Duels {
			for i, use := range was.State.Used {
				now := g.Campaign().Duels.Get(was.ID)
				must.Equal(t, "the maker of a pass in "+now.Name, now.PassesSeen()[i].By, now.Fighter(use.By).ID)
				makers[use.By]++
			}
		}
		must.Hold(t, "each side has made a pass", makers[0] > 0 && makers[1] > 0)
	})
}
