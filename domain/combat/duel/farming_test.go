package duel_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/duel/tactics"
	"muster/domain/dice"
	"muster/domain/must"
)

var searchDuels = flag.Int("duels", 0, "search every matchup for the best fixed plot or cycle, and confirm it by so many duels")

// matchups are pairs of equal fighters of level 6, with 40 hit points and chain mail unless they say otherwise.
var matchups = []struct {
	name  string
	equip func(d *testDuel, s duel.Side)
}{
	{"helms", func(d *testDuel, s duel.Side) {
		d.arm(s, "long sword", "").sheet(s).Arms.Helm = true
		d.sheet(s).Shield = true
	}},
	{"bareheaded", func(d *testDuel, s duel.Side) { d.arm(s, "long sword", "") }},
	{"rapiers", lightlyArmed},
	{"fencers", func(d *testDuel, s duel.Side) {
		d.twoBlades(s).teach(s, "Swift Sting", "Iron Lunge").sheet(s).Arms.Specialty = "rapier"
	}},
}

func lightlyArmed(d *testDuel, s duel.Side) { d.sheet(s).Armour = "Leather" }

// equals begins a duel in which Muster plays Bo by a temperament. Ann has one too, so that both yield alike.
func equals(t testing.TB, equip func(*testDuel, duel.Side), temperament string) *testDuel {
	d := newDuel(t)
	d.Setup.NoKnockdowns = false
	for _, s := range duel.Sides() {
		d.sheet(s).Level = 6
		equip(d, s)
		d.Setup.Sides[s].Temperament = temperament
	}
	d.Setup.Sides[ann].Temperament = "bold"
	d.reads = true
	return d.begin()
}

// move is a plot with its declaration, and a routine some moves that are repeated without thought.
type move struct {
	plot     duel.Plot
	declared duel.Declaration
}

type routine []move

func (r routine) describe(d *testDuel) string {
	var moves []string
	for _, m := range r {
		moves = append(moves, strings.TrimSuffix(m.plot.Describe(d.Rules)+"; "+m.declared.Describe(d.Rules), "; "))
	}
	return strings.Join(moves, " | ")
}

// winRate has Ann fight real duels by a routine, and make Muster's use of any reading. A draw is half a win.
func (d *testDuel) winRate(r routine, duels int, g *dice.Generator) float64 {
	won := 0.0
	for range duels {
		fight := d.WithoutSecretPlots()
		for fight.Fighting() && fight.State.Round < fight.Rules.RoundLimit() {
			m := r[(fight.State.Round-1)%len(r)]
			// What has become impossible, as for want of a weapon, gives way to a plain attack.
			if fight.DefenceRefusal(ann, m.plot.Defence, m.plot.WithCloak) != nil || fight.AttackRefusal(ann, "", m.plot.Attack) != nil {
				m.plot = duel.Plot{Position: m.plot.Position, Guess: m.plot.Guess}
			}
			d.succeed(fight.PlayRound(map[duel.Side]duel.Plot{ann: m.plot}))
			fight.Fighter(ann).Declared = m.declared
			d.succeed(fight.Proceed(ask.Source{Dice: g, Script: new(ask.Script)}))
			fight.TakeEntries()
		}
		switch {
		case fight.Fighting() || fight.State.Outcome == duel.Draw:
			won += 0.5
		case fight.State.Winner == ann:
			won++
		}
	}
	return won / float64(duels)
}

// wounded is the duel with both fighters at some hit points.
func (d *testDuel) wounded(hp int) *duel.Duel {
	hurt := d.Clone()
	for _, s := range duel.Sides() {
		hurt.Fighter(s).HP = hp
	}
	return hurt
}

// afterASap is the duel once Ann has tried one, which lets Muster think of saps too.
func (d *testDuel) afterASap() *duel.Duel {
	foul := d.Clone()
	foul.Fighter(ann).Record.Add(tactics.Seen{Attack: uint8(d.Rules.AttackNumber(d20.Sap))})
	return foul
}

// screened is a routine with its worth a round by the exact matrix, as a share of a round's worth.
type screened struct {
	routine
	score float64
}

func bestFirst(x, y screened) int { return cmp.Compare(y.score, x.score) }

// screenPlots tries every plot against Bo's mixture, and keeps the best of each defence, manoeuvre and declaration.
func screenPlots(d *duel.Duel) []screened {
	s := d.Solution()
	replies := s.RepliesTo(0, &s.Played[bo])
	guess := slices.Index(replies.Guesses[:], slices.Max(replies.Guesses[:]))
	var all []screened
	for form := range replies.Forms {
		for position := range tactics.Positions {
			if s.CanMake(0, position, form) {
				plot, declared := d.SpellOut(ann, tactics.Choice{Stance: tactics.Stance{Position: position, Form: form}, Guess: guess})
				worth := replies.Forms[form] + replies.Positions[position] + replies.Guesses[guess]
				all = append(all, screened{routine{{plot, declared}}, worth / s.RoundWorth})
			}
		}
	}
	slices.SortStableFunc(all, bestFirst)
	seen := map[move]bool{}
	return slices.DeleteFunc(all, func(c screened) bool {
		m := c.routine[0]
		sort := move{duel.Plot{Defence: m.plot.Defence}, m.declared}
		if slices.Contains([]string{d20.Sap, d20.Trip, d20.Trap, d20.Disarm, "shield-punch"}, m.plot.Attack) {
			sort.plot.Attack = m.plot.Attack
		}
		repeated := seen[sort]
		seen[sort] = true
		return repeated
	})
}

// cycleWorth plays a cycle against Bo's real choices for a duel's length, and scores each round by the exact matrix.
func cycleWorth(s *tactics.Solution, cycle []tactics.Choice) (worth float64) {
	const rounds, draws = 12, 12
	g := dice.Seeded(1)
	var record tactics.Record
	for round := range rounds {
		mine := cycle[round%len(cycle)]
		for range draws {
			fork := g.Fork()
			theirs := s.Choose(int(bo), &record, &fork)
			worth += s.Payoff(0, mine.Form, theirs.Form)
			worth += s.AimWorth(0, s.Steps[mine.Guess][theirs.Position]) - s.AimWorth(1, s.Steps[theirs.Guess][mine.Position])
		}
		form := s.Fencers[ann].Forms[mine.Form]
		record.Add(tactics.Seen{
			Position: uint8(mine.Position), Guess: uint8(mine.Guess), Defence: uint8(form.Defence), Attack: uint8(form.Attack),
		})
	}
	return worth / (rounds * draws * s.RoundWorth)
}

// climbCycle looks for the best cycle of some length, by keeping each random change that betters it.
func climbCycle(d *duel.Duel, length, tries int, g *dice.Generator) screened {
	s := d.Solution()
	cycle := make([]tactics.Choice, length)
	for i := range cycle {
		cycle[i] = s.Choose(int(ann), new(tactics.Record), g)
	}
	best := cycleWorth(s, cycle)
	for range tries {
		next := slices.Clone(cycle)
		c := &next[g.Roll(length)-1]
		switch g.Roll(4) {
		case 1:
			c.Guess = g.Roll(tactics.Positions) - 1
		case 2:
			c.Position = g.Roll(tactics.Positions) - 1
		case 3:
			c.Form = g.Roll(len(s.Fencers[ann].Forms)) - 1
		default:
			c.Stance = s.Choose(int(ann), new(tactics.Record), g).Stance
		}
		if !s.CanMake(0, c.Position, c.Form) {
			continue
		}
		if worth := cycleWorth(s, next); worth > best {
			best = worth
			cycle = next
		}
	}
	found := screened{score: best}
	for _, c := range cycle {
		plot, declared := d.SpellOut(ann, c)
		found.routine = append(found.routine, move{plot, declared})
	}
	return found
}

// The routines that beat the first release.
var (
	leapBack    = move{plot: duel.Plot{Position: "Leap Back", Defence: d20.NoDefence, Guess: "Stand Fast", Attack: "wild"}}
	tumble      = move{plot: duel.Plot{Position: "Tumble Forward", Defence: d20.NoDefence, Guess: "Stand Fast", Attack: "normal"}}
	oldRoutines = []routine{{leapBack}, {leapBack, tumble}}
)

// searchAtLength screens plots and cycles, with saps and without. Real duels then halve the field until one is left,
// so that a routine which the matrix undervalues can still come first.
func (d *testDuel) searchAtLength(g *dice.Generator) routine {
	field := screenPlots(d.afterASap())
	field = field[:min(len(field), 10)]
	field = append(field, screenPlots(d.Duel)[:2]...)
	field = append(field, screenPlots(d.wounded(22))[0])
	for length := 2; length <= 4; length++ {
		field = append(field, climbCycle(d.Duel, length, 400, g), climbCycle(d.afterASap(), length, 400, g))
	}
	for _, r := range oldRoutines {
		field = append(field, screened{routine: r})
	}
	for i := range field {
		field[i].score = 0
	}
	for duels := *searchDuels / 64; len(field) > 1; duels *= 2 {
		for i := range field {
			field[i].score += d.winRate(field[i].routine, duels, g) * float64(duels)
		}
		slices.SortStableFunc(field, bestFirst)
		field = field[:len(field)/2]
	}
	return field[0].routine
}

// searchQuickly takes the matrix's word for the best plot or cycle of two.
func (d *testDuel) searchQuickly(g *dice.Generator) routine {
	fixed := climbCycle(d.Duel, 1, 100, g)
	if !must.Have(d.Rules.Temperament(d.Fighter(bo).Temperament)).Studies {
		fixed = screenPlots(d.Duel)[0]
	}
	return slices.MinFunc([]screened{fixed, climbCycle(d.Duel, 2, 100, g)}, bestFirst).routine
}

// limit is the most that a routine may win against an equal foe of some temperament.
type limit struct {
	temperament string
	most        float64
}

var limits = []limit{{"bold", 0.6}, {"wary", 0.6}, {"cunning", 0.55}}

// confirm holds a routine to a limit, over fresh duels. A quick run has few, and so is allowed two standard errors.
func (d *testDuel) confirm(r routine, l limit, g *dice.Generator) {
	duels, allowed := *searchDuels, l.most
	if duels == 0 {
		duels = 150
		allowed += 1 / math.Sqrt(float64(duels))
	}
	rate := d.winRate(r, duels, g)
	verdict := fmt.Sprintf("%.1f%% of %d fresh duels are won by %s", 100*rate, duels, r.describe(d))
	d.t.Log(verdict)
	must.Hold(d.t, "within the limit: "+verdict, rate <= allowed)
}

func TestNoFixedPlotOrShortCycleFarmsMustersDuelists(t *testing.T) {
	searched, search := matchups, (*testDuel).searchAtLength
	if *searchDuels == 0 {
		searched, search = matchups[:1], (*testDuel).searchQuickly
	}
	for _, m := range searched {
		for _, l := range limits {
			t.Run(m.name+"/"+l.temperament, func(t *testing.T) {
				d, g := equals(t, m.equip, l.temperament), dice.Seeded(20)
				d.confirm(search(d, &g), l, &g)
			})
		}
	}
}

// Muster never saps first, so the sap is tried where it is strongest: against a bare head, by a light weapon.
func TestNoSapperFarmsMustersDuelists(t *testing.T) {
	for _, l := range limits {
		t.Run(l.temperament, func(t *testing.T) {
			d, g := equals(t, lightlyArmed, l.temperament), dice.Seeded(20)
			plots := screenPlots(d.afterASap())
			sap := slices.IndexFunc(plots, func(c screened) bool { return c.routine[0].plot.Attack == d20.Sap })
			d.confirm(plots[sap].routine, l, &g)
		})
	}
}

func TestByTheExactMatrixNoPlotGainsMoreThanTheLeanAllows(t *testing.T) {
	for _, m := range matchups {
		for _, temperament := range standard().Duel.Temperaments {
			d := equals(t, m.equip, temperament.ID)
			for _, hp := range []int{40, 22, 12} {
				gain := screenPlots(d.wounded(hp))[0].score
				claim := fmt.Sprintf("%s, %s, %d hp: the best plot gains %.3f of a round", m.name, temperament.ID, hp, gain)
				must.Hold(t, claim, gain <= float64(temperament.Lean)/100+0.015)
			}
		}
	}
}
