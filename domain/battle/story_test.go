package battle_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestAnAwardIsProvisionalUntilTheAftermathIsRolled(t *testing.T) {
	f := newField(t)
	ann, bo := f.fighter("Ann", reds), f.fighter("Bo", reds)
	f.begin()
	f.rule(ann, func(r *battle.HeroRuling) { r.Honours, r.Condition = 1, battle.Captured })
	must.Equal(t, "so far", f.Award(f.Hero(ann.ID)).Story(), []string{"1 roll on Battle Honours to come", "Captured."})
	f.end(battle.Draw, 1, 3, 17)
	must.Equal(t, "in the end", f.Award(f.Hero(ann.ID)).Story(), []string{"300 gp (rolled 1)", "Captured (rolled 17) and is held for ransom at 4,000 gp."})
	must.Equal(t, "Bo's story", f.Award(f.Hero(bo.ID)).Story(), nil)
}

func TestRivalsAreTheEnemiesStillOnTheField(t *testing.T) {
	f := newField(t)
	f.fighter("Ann", reds)
	f.supporter("Bo", blues)
	general, cy, di := f.leader(blues, roster.NPC), f.fighter("Cy", blues), f.fighter("Di", blues)
	f.begin()
	f.rule(di, func(r *battle.HeroRuling) { r.Condition = battle.Killed })
	rivals := map[entity.ID]bool{}
	for _, h := range f.Rivals(reds) {
		rivals[h.ID] = true
	}
	must.Equal(t, "rivals", rivals, map[entity.ID]bool{general.ID: true, cy.ID: true})
}

func TestModifiersFollowMoraleAndTheOrdersSoFar(t *testing.T) {
	f := newField(t).begin()
	f.turn(40, 50)
	f.order(reds, battle.Desperate)
	f.order(blues, battle.Retreat)
	must.Equal(t, "modifiers", [2]string{f.Modifiers(reds).String(), f.Modifiers(blues).String()}, [2]string{"-2 demoralised + 3 desperate = 1", "-3 retreating"})
}

func TestATurnPlayedAgainDropsWhatFollowedItButNotOverrules(t *testing.T) {
	log := []*battle.Entry{
		{ID: 1, Day: 1, Turn: 1, Kind: battle.Fought}, {ID: 2, Day: 2, Kind: battle.Dawned},
		{ID: 3, Day: 2, Turn: 1, Kind: battle.Fought}, {ID: 4, Day: 2, Turn: 1, Kind: battle.Happened},
		{ID: 5, Day: 2, Turn: 1, Kind: battle.Overruled}, {ID: 6, Day: 2, Turn: 1, Kind: battle.Fought},
	}
	var kept []entity.ID
	for _, e := range battle.InForce(log) {
		kept = append(kept, e.ID)
	}
	must.Equal(t, "in force", kept, []entity.ID{1, 2, 5, 6})
	must.Equal(t, "the log itself", log[2].ID, 3)
}
