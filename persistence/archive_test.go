package persistence

import (
	"errors"
	"path/filepath"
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
	g := &game{t: t, path: filepath.Join(t.TempDir(), "past.muster")}
	g.sit(create(t, g.path))
	t.Cleanup(func() { must.Succeed(t, g.store.Close()) })
	must.Succeed(t, randomplay.Grow(g.Desk, randomplay.Size{Characters: 10, Armies: 3, Battles: 2, Fights: 4}))
	return g
}

func atHand(c *campaign.Campaign) int {
	return len(c.Battles.AtHand().All()) + len(c.Duels.AtHand().All()) + len(c.Melees.AtHand().All()) + len(c.Skirmishes.AtHand().All())
}

func TestWhatIsFinishedIsListedUnreadAndIsTheSameWhenRead(t *testing.T) {
	t.Parallel()
	g := pastGame(t)
	running, err := randomplay.PitchedBattle(g.Desk)
	must.Succeed(t, err)
	played := g.Campaign()
	must.Equal(t, "at hand after play", atHand(played), 7)
	whole := g.whole()

	g.reopen()
	c := g.Campaign()
	must.Equal(t, "at hand after opening", atHand(c), 1)
	must.Equal(t, "the one at hand", c.Battles.AtHand().All()[0].ID, running)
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

	says(t, g.RenameBattle(battles[0].ID, battles[1].Name), "another battle is already called")
	must.Succeed(t, g.RenameBattle(battles[0].ID, "Long ago"))
	must.Succeed(t, g.RemoveBattle(battles[1].ID))
	must.Succeed(t, g.RemoveCharacter(duel.Setup.Sides[0].Character))
	for range 2 {
		listed := *battles[0]
		listed.Name = "Long ago"
		must.Equal(t, "the battles", g.Campaign().BattleList(), []*combat.Summary{&listed})
		must.Equal(t, "the deleted duellist", g.Campaign().Duels.Get(duel.ID).Setup.Sides[0].Character, entity.ID(0))
		must.Equal(t, "the name that the duel keeps", g.Campaign().Fight(duel.ID).Sides[0], duel.Fighter(0).Name)
		g.reopen()
	}
	for range 3 {
		_, err := g.Undo()
		must.Succeed(t, err)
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
	before := contents(t, g.path)

	if g.Campaign().Battles.Get(old.ID) != nil || !errors.Is(g.store.Trouble(), ErrDamaged) {
		t.Fatalf("the battle was read, or the trouble is %v", g.store.Trouble())
	}
	says(t, g.store.Trouble(), old.Name+" cannot be read")
	must.Equal(t, "the battles that can be read", len(g.Campaign().Battles.All()), 1)
	says(t, g.Advance(0, 1), "past.muster is damaged")
	must.Equal(t, "the file", contents(t, g.path), before)
}
