package odds_test

import (
	"muster/domain/battle"
	"muster/domain/rules"
)

// plainOdds is a forecast by the plain enumeration.
type plainOdds struct {
	wins            [2]float64
	draw, nightfall float64
	// left has each side's chance of ending with each AP.
	left [2]map[int]float64
}

// plainDay is the oracle and the baseline: a map of states, each tried against
// every lead and rally. Its arithmetic is written from the rules, and shares
// nothing with the runner's.
func plainDay(p battle.Position) plainOdds {
	type state struct {
		ap          [2]int32
		demoralised [2]bool
		deadlocks   int16
	}
	type die struct {
		value  int
		chance float64
	}
	m := p.Rules
	o := plainOdds{left: [2]map[int]float64{{}, {}}}
	onRoll := m.Switches.Has(rules.APOnRoll)
	start := state{deadlocks: int16(p.Deadlocks)}
	for s, f := range p.Sides {
		start.ap[s] = int32(f.AP)
		start.demoralised[s] = f.Demoralised
	}
	states := map[state]float64{start: 1}
	sides := p.Sides
	orderModifier := map[battle.Order]int{battle.Desperate: m.Desperate, battle.Retreat: m.Retreating}
	for turn := p.Turn + 1; len(states) > 0; turn++ {
		const (
			untried = iota
			held
			failed
		)
		var rallies, desperate [2][]die
		for s, f := range sides {
			rallies[s] = []die{{untried, 1}}
			desperate[s] = []die{{0, 1}}
			if hold := float64(min(max(f.Cha-1, 0), 20)) / 20; f.HasLeader && !f.NoRally {
				rallies[s] = []die{{held, hold}, {failed, 1 - hold}}
			}
			if f.Order == battle.Desperate {
				desperate[s] = []die{{1, 1.0 / 6}, {2, 1.0 / 6}, {3, 1.0 / 6}, {4, 1.0 / 6}, {5, 1.0 / 6}, {6, 1.0 / 6}}
			}
		}
		next := map[state]float64{}
		for st, chance := range states {
			var adds [2]int
			for s, f := range sides {
				adds[s] = f.Lasting + f.OneTurn + orderModifier[f.Order]
				if st.demoralised[s] {
					adds[s] += m.Demoralised
				}
				if onRoll {
					adds[s] += int(st.ap[s]) / p.Scale
				}
			}
			for gap := -99; gap <= 99; gap++ {
				lead := gap + adds[0] - adds[1]
				suffer := func(to *state, s, lead, rally, extra int) {
					loss := max(lead, -lead)
					if lead > 0 {
						loss = (loss + 1) / 2
					}
					if rally == held {
						loss = (loss + 1) / 2
					}
					to.ap[s] = int32(max(int(st.ap[s])-(loss+extra)*p.Scale, 0))
					to.demoralised[s] = lead < 0 || lead > 0 && rally == failed
				}
				var to state
				if lead == 0 {
					to.deadlocks = st.deadlocks + 1
				}
				for _, ra := range rallies[0] {
					for _, da := range desperate[0] {
						suffer(&to, 0, lead, ra.value, da.value)
						for _, rd := range rallies[1] {
							for _, dd := range desperate[1] {
								suffer(&to, 1, -lead, rd.value, dd.value)
								next[to] += chance * float64(100-max(gap, -gap)) / 1e4 * ra.chance * rd.chance * da.chance * dd.chance
							}
						}
					}
				}
			}
		}
		for st, chance := range next {
			out := [2]bool{st.ap[0] == 0, st.ap[1] == 0}
			if out == [2]bool{} {
				out = [2]bool{sides[0].Order == battle.Retreat, sides[1].Order == battle.Retreat}
			}
			switch {
			case out[0] && !out[1]:
				o.wins[1] += chance
			case out[1] && !out[0]:
				o.wins[0] += chance
			case out[0] || int(st.deadlocks) >= m.DeadlocksToDraw:
				o.draw += chance
			case turn >= m.TurnsADay:
				o.nightfall += chance
			default:
				continue
			}
			o.left[0][int(st.ap[0])] += chance
			o.left[1][int(st.ap[1])] += chance
			delete(next, st)
		}
		states = next
		for s := range sides {
			sides[s].Order = battle.NoOrder
			sides[s].NoRally = false
			sides[s].OneTurn = 0
		}
	}
	return o
}
