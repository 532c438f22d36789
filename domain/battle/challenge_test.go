package battle_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// challenger is a heroic Ann among the Reds, facing a Blue general.
func challenger(t *testing.T, kind roster.Kind) (f *field, ann, general *roster.Character) {
	f = newField(t)
	ann, general = f.fighter("Ann", reds), f.leader(blues, kind)
	f.begin().stance(ann, battle.Heroic)
	return f, ann, general
}

func TestAnNPCAcceptsHalfTheTimeAndCanBeForcedOneTimeInTen(t *testing.T) {
	for _, c := range []struct {
		faces   []string
		replies ask.Replies
		fights  int
	}{
		{[]string{"accepted=50"}, nil, 1},
		{[]string{"accepted=51", "forcing=10"}, nil, 1},
		{[]string{"accepted=51", "forcing=11"}, nil, 0},
		{[]string{"accepted=51"}, ask.Replies{"press": "no"}, 0},
		{[]string{"accepted=51"}, ask.Replies{"press": "overrule"}, 1},
	} {
		f, ann, general := challenger(t, roster.NPC)
		f.replies = c.replies
		f.do(f.Challenge(ann.ID, general.ID), c.faces...)
		must.Equal(t, "fights", len(f.WaitingFights()), c.fights)
	}
}

func TestAPCChoosesWhetherToAccept(t *testing.T) {
	f, ann, general := challenger(t, roster.PC)
	f.do(f.Challenge(ann.ID, general.ID))
	must.Equal(t, "loose ends", f.LooseEnds(reds), []string{"Not yet fought: Ann challenges General of the Blues (day 1, turn 1)."})
}

func TestAChallengeTakesAHeroicStanceAndComesOnceATurn(t *testing.T) {
	f, ann, _ := challenger(t, roster.NPC)
	f.stance(ann, battle.Normal)
	f.Hero(ann.ID).LastStance = battle.Cautious
	must.Fail(t, f.Challenge(ann.ID, 0), battle.ErrForbidden)
	f.Hero(ann.ID).LastStance = battle.Normal
	f.do(f.Challenge(ann.ID, 0), "accepted=1", "level=6")
	must.Equal(t, "the stance", f.Hero(ann.ID).Stance, battle.Heroic)
	must.Equal(t, "the champion's level", f.WaitingFights()[0].Level, 5)
	must.Fail(t, f.Challenge(ann.ID, 0), battle.ErrForbidden)
	must.Fail(t, f.TakeStance(ann.ID, battle.Normal), battle.ErrForbidden)
	f.turn("roll=50 50", "result=2", "honours=100")
	must.Succeed(t, f.Challenge(ann.ID, ann.ID))
	must.Fail(t, f.Proceed(ask.Source{}), battle.ErrForbidden)
}

func TestAFightsOutcomeReachesBothParties(t *testing.T) {
	for _, c := range []struct {
		report   battle.FightReport
		ann, foe battle.Condition
		hp, xp   int
	}{
		{battle.FightReport{Result: battle.FoeSlain, Damage: 7}, battle.Present, battle.Killed, 33, 75 + 3*20},
		{battle.FightReport{Result: battle.FoeCaptured, XP: new(500)}, battle.Present, battle.Captured, 40, 500},
		{battle.FightReport{Result: battle.Parted, Damage: 1, FoeDamage: 39}, battle.Present, battle.Present, 39, 0},
		{battle.FightReport{Result: battle.Parted, Damage: 50}, battle.Killed, battle.Present, 0, 0},
		{battle.FightReport{Result: battle.HeroCaptured}, battle.Captured, battle.Present, 40, 0},
		{battle.FightReport{Result: battle.HeroKilled}, battle.Killed, battle.Present, 0, 0},
	} {
		f, ann, general := challenger(t, roster.NPC)
		f.do(f.Challenge(ann.ID, general.ID), "accepted=1")
		f.do(f.ResolveFight(1, c.report))
		h := f.Hero(ann.ID)
		must.Equal(t, "Ann", h.Condition, c.ann)
		must.Equal(t, "the foe", f.Hero(general.ID).Condition, c.foe)
		must.Equal(t, "hit points and XP", [2]int{h.HP, f.Award(h).XP.Total()}, [2]int{c.hp, c.xp})
		must.Equal(t, "a successor is asked for", len(f.proposed) == 1, c.foe != battle.Present)
		must.Fail(t, f.ResolveFight(1, c.report), battle.ErrWrongTime)
	}
}

func TestRivalsAreTheEnemiesStillOnTheField(t *testing.T) {
	f := newField(t)
	f.fighter("Ann", reds)
	f.supporter("Bo", blues)
	general := f.leader(blues, roster.NPC)
	cy, di := f.fighter("Cy", blues), f.fighter("Di", blues)
	f.begin()
	f.rule(di, func(r *battle.HeroRuling) { r.Condition = battle.Killed })
	rivals := map[entity.ID]bool{}
	for _, h := range f.Rivals(reds) {
		rivals[h.ID] = true
	}
	must.Equal(t, "rivals", rivals, map[entity.ID]bool{general.ID: true, cy.ID: true})
}
