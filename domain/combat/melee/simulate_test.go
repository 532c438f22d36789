package melee_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// endsAlike requires that a melee's simulation ends as its telling does, with the same dice used, and leaves it alone.
func endsAlike(t *testing.T, m *melee.Melee, seed uint64) {
	t.Helper()
	told := m.Clone()
	quietDice, toldDice := dice.Seeded(seed), dice.Seeded(seed)
	simulated := must.Have(m.Simulate(&quietDice))
	must.Succeed(t, told.PlayOut())
	must.Succeed(t, told.Proceed(ask.Source{Dice: &toldDice, Script: new(ask.Script)}))
	must.SameJSON(t, fmt.Sprint("the end with seed ", seed), simulated.State, told.State)
	must.Hold(t, "it is over, with the same dice used", simulated.Stage == melee.Over && quietDice == toldDice)
	simulated.Recycle()
}

func TestASimulatedMeleeEndsAsAToldOneDoes(t *testing.T) {
	for seed := range uint64(120) {
		r := rand.New(rand.NewPCG(seed, 7))
		m := randomMelee(t, r).Melee
		for i := range m.State.Fighters {
			m.State.Fighters[i].AsFoe.Morale = pick(r, 0, 50)
		}
		before := m.Clone()
		endsAlike(t, m, seed)
		must.SameJSON(t, "the melee that was simulated", m.State, before.State)

		// The GM's orders leave holds, guards and spells that Muster would not, and a blow may be half thrown.
		source := ask.Source{Dice: new(dice.Seeded(seed)), Mode: ask.AllThrown}
		for step := r.IntN(40); step > 0 && m.Fighting(); step-- {
			source.Replies = ask.Replies{}
			switch {
			case m.Pending != nil:
				source.Replies[m.Pending.Open[0].Key] = ""
			case m.Stage == melee.Ready:
				must.Succeed(t, m.PlayRound())
			default:
				must.Have(m.GiveOrder(randomOrder(r, m)))
			}
			must.Succeed(t, m.Proceed(source))
		}
		if m.Fighting() {
			endsAlike(t, m, seed)
		}
	}
}

func TestASimulatedMeleeOfPlainFightersEndsAsAToldOneDoes(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 8))
		m := melee.New(0, "The crowd")
		var sheets []*roster.Character
		for i := range 2 + r.IntN(9) {
			c := newSheet("fighter", r.IntN(9), pick(r, "", "long sword", "spear", "short bow", "dagger"))
			c.ID, c.Name = entity.ID(i+1), fmt.Sprint("Fighter ", i+1)
			c.Kind = pick(r, roster.Kinds()...)
			c.HP = 1 + r.IntN(15)
			c.Shield = c.Arms.Weapon == "long sword"
			c.Arms.AsFoe.Morale = pick(r, 0, 50)
			if c.Kind == roster.Monster {
				c.Arms.Natural = []dice.Expr{dice.D(4), dice.D(8)}
			}
			sheets = append(sheets, c)
			m.Setup.Entrants = append(m.Setup.Entrants, melee.Entrant{Character: c.ID, Side: melee.Side(i % 2), Back: r.IntN(5) == 0})
		}
		must.Succeed(t, m.Begin(func(id entity.ID) d20.Candidate { return d20.Candidate{Sheet: sheets[id-1]} }, standard(), "today"))
		endsAlike(t, m, seed)
	}
}
