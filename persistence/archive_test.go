package persistence

import (
	"testing"

	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
)

// pastGame has two finished battles and finished fights of every game.
func pastGame(t *testing.T) *game {
	t.Helper()
	g := emptyGame(t, tempPath(t))
	must.Succeed(t, randomplay.Grow(g.Desk, randomplay.Size{Characters: 10, Armies: 3, Battles: 2, Fights: 4}))
	return g
}

func loadedCount(c *campaign.Campaign) int {
	fights := len(c.Duels.Loaded().All()) + len(c.Melees.Loaded().All()) + len(c.Skirmishes.Loaded().All())
	return fights + len(c.Battles.Loaded().All())
}

func TestWhatIsFinishedIsListedUnreadAndIsTheSameWhenRead(t *testing.T) {
	t.Parallel()
	g := pastGame(t)
	running := must.Have(randomplay.PitchedBattle(g.Desk))
	played := g.Campaign()
	must.Equal(t, "loaded after play", loadedCount(played), 7)
	whole := g.whole()

	g.reopen()
	c := g.Campaign()
	must.Equal(t, "loaded after opening", loadedCount(c), 1)
	must.Equal(t, "the one loaded", c.Battles.Loaded().All()[0].ID, running)
	must.Equal(t, "the battles listed", c.BattleList(), played.BattleList())
	must.Equal(t, "the fights listed", c.Fights(), played.Fights())
	must.Equal(t, "the campaign", g.whole(), whole)
}

func TestAnUnreadFightIsRenamedDeletedAndFreedOfItsFightersLikeAnyOther(t *testing.T) {
	t.Parallel()
	g := pastGame(t)
	start := g.stored()
	battles, duel := g.Campaign().BattleList(), g.Campaign().Duels.All()[0]
	g.reopen()

	must.Fail(t, g.RenameBattle(battles[0].ID, battles[1].Name), entity.ErrNameTaken)
	must.Succeed(t, g.RenameBattle(battles[0].ID, "Long ago"))
	must.Succeed(t, g.RemoveBattle(battles[1].ID))
	must.Succeed(t, g.RemoveCharacter(duel.Setup.Sides[0].Character))
	for range 2 {
		listed := *battles[0]
		listed.Name = "Long ago"
		must.Equal(t, "the battles", g.Campaign().BattleList(), []*combat.Summary{&listed})
		must.Equal(t, "the deleted duellist", g.Campaign().Duels.Get(duel.ID).Setup.Sides[0].Character, entity.ID(0))
		must.Equal(t, "the name that the duel keeps", g.Campaign().FightSummary(duel.ID).Sides[0], duel.Fighter(0).Name)
		g.reopen()
	}
	for range 3 {
		must.Have(g.Undo())
	}
	must.Equal(t, "the rows after undoing", g.stored(), start)
	must.Equal(t, "the battles after undoing", g.Campaign().BattleList(), battles)
}

func TestDamageToAnUnreadBattleIsFoundWhenItIsOpenedAndStopsAllWriting(t *testing.T) {
	t.Parallel()
	g := pastGame(t)
	old := g.Campaign().BattleList()[0]
	tamper(t, g.path, "UPDATE battles SET state = '{' WHERE id = (SELECT min(id) FROM battles)")
	g.reopen()
	must.Succeed(t, g.store.Trouble())
	before := contents(g.path)

	must.Equal(t, "the damaged battle", g.Campaign().Battles.Get(old.ID), nil)
	must.Fail(t, g.store.Trouble(), ErrDamaged)
	must.Tell(t, g.store.Trouble(), old.Name+" cannot be read")
	must.Equal(t, "the battles that can be read", len(g.Campaign().Battles.All()), 1)
	must.Fail(t, g.AdvanceTime(0, 1), ErrDamaged)
	must.Equal(t, "the file", contents(g.path), before)
}
