package duel_test

import (
	"errors"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestADuelistDrawsASpareWeaponInPlaceOfAnAttack(t *testing.T) {
	d := newDuel(t)
	d.sheet(ann).Gear = []string{"long sword +1", "short bow"}
	d.sheet(ann).Arms.Proficient = []string{"rapier", "long sword"}
	d.sheet(ann).Arms.Specialty = "long sword"
	d.declare(ann, duel.Declaration{Draw: "Long Sword"}).fence("attack=1").logged("Ann draws the long sword.")
	d.advantage(bo, "Ann makes no attack roll this round")
	must.Equal(t, "a specialist's attacks", d.Fighter(ann).AttackRateText(), "3/2")
	d.fence("attack=1 1 1").needed("Ann: attack with the long sword", "9 or over")

	must.Hold(t, "what is not owned is refused", errors.Is(d.DrawRefusal(ann, "dagger"), roster.ErrNotOwned))
	must.Hold(t, "a bow is refused", d.DrawRefusal(ann, "short bow") != nil)
	must.Hold(t, "what has been drawn cannot be given away", d.TakeSpare(idOf(ann), "long sword +1") != nil)
	d.declare(ann, duel.Declaration{Draw: "rapier"}).fence("attack=1")
	must.Equal(t, "attacks with the rapier again", d.Fighter(ann).AttackRateText(), "1")
}

func TestOneOfMustersDuelistsReplacesABrokenWeaponOrYields(t *testing.T) {
	broken := func(spare ...string) *testDuel {
		d := newDuel(t)
		d.Setup.Sides[bo].Temperament = "bold"
		d.sheet(bo).Gear = spare
		f := d.begin().Fighter(bo)
		f.Main.Grip = d20.Broken
		f.WasDisarmed = true
		d.succeed(d.SetPlot(bo, plain))
		d.succeed(d.SetPlot(ann, plain))
		return d
	}
	d := broken("dagger").answer("initiative=1 9, attack=1").logged("Bo draws the dagger.").is(bo, "40 hp")
	must.Equal(t, "broken weapons", d.Fighter(bo).BrokenWeapons(), []string{"rapier"})
	broken("short bow").answer("").logged("nothing left to fight with")
}
