package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// The dice of a turn: each side's roll, and a leader's rally.
const (
	BattleDie = 100
	RallyDie  = 20
)

// Turn is the record of one battle turn.
type Turn struct {
	// From is how the day stood before the dice fell, and Outcome how it stood after.
	Outcome Outcome    `json:"outcome"`
	From    Position   `json:"from"`
	Sides   [2]Showing `json:"sides"`
	Deeds   []Deed     `json:"deeds,omitempty"`
}

// Showing is how one side did in a turn.
type Showing struct {
	Order Order `json:"order"`
	// Total is the d100 and its modifiers.
	Total  explain.Sum `json:"total"`
	Thrown bool        `json:"thrown,omitempty"`
	Rally  *Rally      `json:"rally,omitempty"`
	Loss   explain.Sum `json:"loss,omitempty"`
}

// Rally is a leader's attempt to steady the troops.
type Rally struct {
	Roll   int  `json:"roll"`
	Under  int  `json:"under"`
	Thrown bool `json:"thrown,omitempty"`
}

// Held reports whether the rally succeeded.
func (r *Rally) Held() bool { return r != nil && r.Roll < r.Under }

func (r *Rally) String() string {
	if r.Held() {
		return fmt.Sprintf("rallied (%d, under %d)", r.Roll, r.Under)
	}
	return fmt.Sprintf("failed to rally (%d, not under %d)", r.Roll, r.Under)
}

// Lead is how far a side's total was above the enemy's; 0 is a deadlock.
func (t *Turn) Lead(s Side) int { return t.Sides[s].Total.Total() - t.Sides[s.Enemy()].Total.Total() }

func (b *Battle) playTurn(t *ask.Transcript) error {
	if err := b.expectTurn(); err != nil {
		return err
	}
	before, rec := b.State.clone(), &Turn{From: b.Position()}
	// The record reads the same now as it will from the file.
	rec.From.Rules = nil
	for _, step := range []func(*Turn, *ask.Transcript) error{b.clash, b.takeLosses, b.rollDeeds} {
		if err := step(rec, t); err != nil {
			return err
		}
	}
	b.State.judge(b.Rules, rec.Lead(Attacker), [2]Order{rec.Sides[Attacker].Order, rec.Sides[Defender].Order})
	rec.Outcome = b.State.Outcome
	for _, s := range Sides() {
		b.State.Sides[s].Orders = b.State.Sides[s].Orders.spent()
	}
	b.record(Entry{Kind: Fought, Text: b.headline(rec), Rolls: t.Answers(), Record: rec})
	b.Replay = &Replay{Before: before, Answers: t.Answers()}
	return nil
}

// bothSides runs a step for the attacker and then the defender, asking their questions together.
func bothSides(step func(Side) error) error {
	return ask.Each(2, func(i int) error { return step(Side(i)) })
}

func (b *Battle) sideDie(s Side, key, what, hint string, d dice.Expr) ask.Question {
	leader := b.Leader(s)
	return ask.Question{Key: s.String() + "/" + key, Who: b.Army(s), What: what, Hint: hint, Dice: d, Player: leader != nil && leader.Player}
}

// clash settles the orders and rolls the two totals.
func (b *Battle) clash(rec *Turn, t *ask.Transcript) error {
	if err := bothSides(func(s Side) (err error) {
		rec.Sides[s].Order, err = b.order(s, t)
		return err
	}); err != nil {
		return err
	}
	if err := bothSides(func(s Side) error {
		modifiers, hint := b.modifiers(s, rec.Sides[s].Order), ""
		if modifiers.Total() != 0 {
			hint = explain.Signed(modifiers.Total())
		}
		roll, err := t.One(b.sideDie(s, "battle", "battle roll", hint, dice.D(BattleDie)))
		rec.Sides[s].Total, rec.Sides[s].Thrown = explain.Of("", roll.Total()).Join(modifiers), roll.Thrown
		return err
	}); err != nil {
		return err
	}
	t.Note(fmt.Sprintf("%d against %d. %s", rec.Sides[Attacker].Total.Total(), rec.Sides[Defender].Total.Total(), b.headline(rec)))
	return nil
}

// takeLosses rolls the rallies and desperate losses, and takes the casualties.
func (b *Battle) takeLosses(rec *Turn, t *ask.Transcript) error {
	var desperate [2]int
	rolls := []func(Side) error{
		func(s Side) error { return b.rally(s, rec, t) },
		func(s Side) error {
			if rec.Sides[s].Order != Desperate {
				return nil
			}
			roll, err := t.One(b.sideDie(s, "desperate", "desperate losses", "", b.Rules.DesperateLoss))
			desperate[s] = roll.Total()
			return err
		},
	}
	if err := ask.Each(len(rolls), func(i int) error { return bothSides(rolls[i]) }); err != nil {
		return err
	}
	for _, s := range Sides() {
		ranks, showing := &b.State.Sides[s], &rec.Sides[s]
		loss := casualties(rec.Lead(s), showing.Rally.Held(), desperate[s], b.Plan.Scale)
		showing.Loss = loss.Become("more than were left", min(loss.Total(), ranks.AP))
		ranks.AP -= showing.Loss.Total()
		ranks.Demoralised = shaken(rec.Lead(s), showing.Rally)
	}
	t.Note(fmt.Sprintf("The attacker loses %s AP and the defender %s.",
		explain.Number(rec.Sides[Attacker].Loss.Total()), explain.Number(rec.Sides[Defender].Loss.Total())))
	return nil
}

func (b *Battle) rally(s Side, rec *Turn, t *ask.Transcript) error {
	leader := b.Leader(s)
	if !rec.From.Sides[s].rallies(rec.Lead(s)) {
		return nil
	}
	q := b.sideDie(s, "rally", "rally", fmt.Sprintf("under %d", leader.Cha), dice.D(RallyDie))
	q.Who = leader.Name
	roll, err := t.One(q)
	rec.Sides[s].Rally = &Rally{Roll: roll.Total(), Under: leader.Cha, Thrown: roll.Thrown}
	return err
}

// bleeding is a side's loss at each step of its working.
type bleeding struct{ gap, won, rallied, desperate, scaled int }

// bleed is the AP that a side loses when its total led the enemy's by lead.
func bleed(lead int, rallied bool, desperate, scale int) (b bleeding) {
	b.gap = max(lead, -lead)
	if b.won = b.gap; lead > 0 {
		b.won = explain.Up(b.gap, 2)
	}
	if b.rallied = b.won; rallied {
		b.rallied = explain.Up(b.won, 2)
	}
	b.desperate = b.rallied + desperate
	b.scaled = b.desperate * scale
	return b
}

// casualties is the working of bleed.
func casualties(lead int, rallied bool, desperate, scale int) explain.Sum {
	b := bleed(lead, rallied, desperate, scale)
	return explain.Sum{}.Add("gap", b.gap).Become("as winner", b.won).Become("rallied", b.rallied).
		Become("desperate", b.desperate).Become(fmt.Sprintf("at scale %d", scale), b.scaled)
}

// shaken reports whether a side comes out of a turn demoralised.
func shaken(lead int, rally *Rally) bool { return lead < 0 || rally != nil && !rally.Held() }

// judge counts a turn that the attacker led by lead, and tests whether it has ended the day.
func (s *State) judge(m *rules.Mass, lead int, orders [2]Order) {
	s.Turn++
	s.Deadlocks++
	if lead != 0 {
		s.Deadlocks = 0
	}
	switch {
	case s.judgeLosses():
	case s.endIf(orders[Attacker] == Retreat, orders[Defender] == Retreat, retreated):
	case s.Deadlocks >= m.DeadlocksToDraw:
		s.Outcome, s.Ending = Draw, deadlock
	case s.Turn >= m.TurnsADay:
		s.Outcome = Nightfall
	}
}

func (s *State) judgeLosses() bool {
	return s.endIf(s.Sides[Attacker].AP == 0, s.Sides[Defender].AP == 0, destroyed)
}

// endIf ends the day if either side is out of it.
func (s *State) endIf(attackerOut, defenderOut bool, how Ending) bool {
	switch {
	case attackerOut && defenderOut:
		s.Outcome = Draw
	case attackerOut:
		s.Outcome = DefenderWins
	case defenderOut:
		s.Outcome = AttackerWins
	default:
		return false
	}
	s.Ending = how
	return true
}

func (b *Battle) headline(rec *Turn) string {
	for _, s := range Sides() {
		if lead := rec.Lead(s); lead > 0 {
			return fmt.Sprintf("Won by %s, by %s.", b.Army(s), explain.Number(lead))
		}
	}
	return "Deadlock."
}

// Working lists everything behind an entry, a line an item.
func (b *Battle) Working(e *Entry) []string {
	if e.Record == nil {
		return e.Lines
	}
	var lines []string
	for _, s := range Sides() {
		showing := e.Record.Sides[s]
		line := fmt.Sprintf("%s: rolled %s", b.Army(s), showing.Total)
		if showing.Rally != nil {
			line += "; " + showing.Rally.String()
		}
		lines = append(lines, fmt.Sprintf("%s; lost %s, leaving %s AP.", line, showing.Loss, explain.Number(e.AP[s])))
	}
	for _, deed := range e.Record.Deeds {
		lines = append(lines, deed.String())
	}
	return lines
}
