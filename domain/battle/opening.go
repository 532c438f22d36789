package battle

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Opening is how the two sides stood when the battle began.
type Opening struct {
	Hosts   [2]Host     `json:"hosts"`
	Minutes explain.Sum `json:"minutes"`
}

// Host is one side at the opening.
type Host struct {
	Name      string `json:"name"`
	Headcount int    `json:"headcount"`
	// Own is the army's AP by itself, and Start its AP in this battle.
	Own   explain.Sum `json:"own"`
	Start explain.Sum `json:"start"`
	// Standing is added to every turn's d100.
	Standing explain.Sum `json:"standing,omitempty"`
}

// Muster is what a plan refers to in the campaign.
type Muster struct {
	Rules *rules.Set
	// Forces has a nil Army for a side that is not yet chosen.
	Forces     [2]army.Force
	Characters entity.Table[roster.Character]
}

// Open works out the opening as far as the plan allows.
func (p *Plan) Open(m Muster) Opening {
	var o Opening
	for s, f := range m.Forces {
		if f.Army != nil {
			o.Hosts[s] = Host{Name: f.Army.Name, Headcount: f.Headcount(), Own: f.Points(m.Rules.Mass)}
		}
	}
	for _, s := range Sides() {
		if m.Forces[s].Army != nil {
			o.Hosts[s].Start, o.Hosts[s].Standing = p.circumstances(m.Rules.Mass, &o, s)
		}
	}
	// A minute for every ten men, in steps of five minutes.
	heads := o.Hosts[Attacker].Headcount + o.Hosts[Defender].Headcount
	o.Minutes = explain.Of(army.Men(heads)+" / 10", explain.Up(heads, 10)).Become("up to a multiple of 5", 5*explain.Up(heads, 50))
	return o
}

func (p *Plan) circumstances(m *rules.Mass, o *Opening, s Side) (start, standing explain.Sum) {
	host := o.Hosts[s]
	start = explain.Of("army", host.Own.Total())
	for _, c := range m.Circumstances {
		switch {
		case !slices.Contains(p.Sides[s].Circumstances, c.ID):
		case c.Wall && m.Switches.At(rules.WallsPerDefender):
			start = start.Add(fmt.Sprintf("%s, %d x %s", explain.Lower(c.Name), c.AP, army.Men(host.Headcount)), c.AP*host.Headcount)
		default:
			standing = standing.Add(explain.Lower(c.Name), c.AP)
		}
	}
	if enemy := o.Hosts[Defender].Headcount; s == Attacker && host.Headcount > 0 && enemy > 0 {
		standing = standing.Add(fmt.Sprintf(oddsOf+"%s to %s", explain.Number(host.Headcount), explain.Number(enemy)), m.Odds(host.Headcount, enemy))
	}
	standing = standing.Join(p.Sides[s].Factors)
	if !m.Switches.At(rules.CircumstancesOnRoll) {
		for _, term := range standing {
			if p.Scale > 1 {
				term.Label += fmt.Sprintf(" (%+d x scale %d)", term.Value, p.Scale)
			}
			start = start.Add(term.Label, term.Value*p.Scale)
		}
		standing = nil
	}
	return start.Become("to start with at least 1", max(start.Total(), 1)), standing
}

// oddsOf opens the label of the one term that names the enemy's headcount.
const oddsOf = "odds of "

// Discreet is a side's working with the enemy's headcount left out of it.
func Discreet(working explain.Sum) explain.Sum {
	working = slices.Clone(working)
	for i, term := range working {
		if strings.HasPrefix(term.Label, oddsOf) {
			working[i].Label = "odds"
		}
	}
	return working
}

// ScaleAdvice offers a scale for a fight too large to be decided in a day, or
// 0 if the plan's scale will do. It is Muster's addition to the rules.
func (p *Plan) ScaleAdvice(m Muster) (scale int, why string) {
	unscaled, mass := *p, m.Rules.Mass
	unscaled.Scale = 1
	hosts := unscaled.Open(m).Hosts
	smaller := min(hosts[Attacker].Start.Total(), hosts[Defender].Start.Total())
	scale = min(explain.Nearest(smaller, mass.ScaleAdviceAim), maxScale)
	if smaller <= mass.ScaleAdviceOver*p.Scale || scale <= p.Scale {
		return 0, ""
	}
	return scale, fmt.Sprintf("The smaller side has %s AP, and a fight much over %d a side is seldom decided in a day. "+
		"At scale %d each point of casualties costs %d AP. Scale is Muster's addition to the rules.",
		explain.Number(smaller), mass.ScaleAdviceOver, scale, scale)
}

// bar says why the plan cannot be fought, or nothing if it can.
func (p *Plan) bar(m Muster) error {
	for _, s := range Sides() {
		f := m.Forces[s]
		switch {
		case f.Army == nil:
			return fmt.Errorf("choose an army for the %s", s)
		case f.Headcount() == 0:
			return fmt.Errorf("%s has nobody fit to fight: give it a unit", f.Army.Name)
		case f.Leader == nil:
			continue
		case f.Leader == m.Forces[s.Enemy()].Leader:
			return fmt.Errorf("%s cannot lead both armies", f.Leader.Name)
		case f.Leader.Unfit() != nil:
			return fmt.Errorf("%w, and cannot lead %s", f.Leader.Unfit(), f.Army.Name)
		}
		if i := p.entrant(f.Leader.ID); i >= 0 && p.Entrants[i].Side != s {
			return fmt.Errorf("%s leads %s, and cannot fight against it", f.Leader.Name, f.Army.Name)
		}
	}
	for _, e := range p.Entrants {
		c := m.Characters.Get(e.Character)
		if c == nil {
			return roster.ErrGone
		}
		if err := c.Unfit(); err != nil {
			return fmt.Errorf("%w, and cannot join the battle", err)
		}
	}
	return nil
}

// Begin fixes the rules and takes the snapshot of both sides.
func (b *Battle) Begin(m Muster, date string) error {
	if b.Phase != Planning {
		return fmt.Errorf("%s has already begun", b.Name)
	}
	if err := b.Plan.bar(m); err != nil {
		return err
	}
	b.Phase, b.Date, b.Rules, b.Opening = Fighting, date, m.Rules.Mass, b.Plan.Open(m)
	b.State = State{Outcome: Ongoing}
	for _, e := range b.Plan.Entrants {
		h := enlist(m.Characters.Get(e.Character), e.Side, m.Rules.Characters)
		if e.Support {
			// A leader in support commands from the rear, and rolls no results.
			leader := m.Forces[e.Side].Leader
			h.Role, h.Aloof = Support, leader != nil && leader.ID == h.ID
		}
		b.State.Heroes = append(b.State.Heroes, h)
	}
	for _, s := range Sides() {
		f, ap := m.Forces[s], b.Opening.Hosts[s].Start.Total()
		b.State.Sides[s] = Ranks{AP: ap, DawnAP: ap, Casters: len(f.Army.Casters), Troops: troopsOf(f.Units, b.Rules)}
		if f.Leader != nil {
			b.appoint(s, f.Leader, m.Rules.Characters)
		}
	}
	return nil
}

// manoeuvres is the turns that a roll for preparation takes, and how many of the day's that uses up.
func manoeuvres(m *rules.Mass, roll int) (turns, spent int) {
	turns = min(max(roll, 0), m.TurnsADay-1)
	if m.Switches.At(rules.FreePreparation) {
		return turns, 0
	}
	return turns, turns
}

// prepare spends the first day's opening turns on manoeuvres.
func (b *Battle) prepare(t *ask.Transcript) error {
	roll, err := t.One(ask.Question{Key: "preparation", What: "Turns of preparation", Hint: "less 1", Dice: b.Rules.Preparation})
	if err != nil {
		return err
	}
	turns, spent := manoeuvres(b.Rules, roll.Total())
	b.State.Day, b.State.Turn = 1, spent
	text := "The armies close at once."
	if turns > 0 {
		text = "Manoeuvres take " + explain.Count(turns, "turn", "turns") + "."
	}
	e := Entry{Kind: Opened, Text: text, Rolls: t.Answers()}
	for _, host := range b.Opening.Hosts {
		e.Lines = append(e.Lines, fmt.Sprintf("%s, %s: %s AP", host.Name, army.Men(host.Headcount), host.Start))
	}
	b.log(e)
	return nil
}
