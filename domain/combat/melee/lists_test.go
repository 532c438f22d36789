package melee_test

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

const ann, bo, cy, di = entity.ID(1), entity.ID(2), entity.ID(3), entity.ID(4)

// The initiative dice that let Ann's side act first, Bo's, or both at once.
const annFirst, boFirst, atOnce = "6 1", "1 6", "3 3"

// lists is a melee of Ann against Bo, whom Cy and Di may join. Each starts as
// a PC fighter of level 5 with 40 hit points, scores of 10, no armour and a
// long sword, and so hits on 6 and saves on 11. Every die is thrown.
type lists struct {
	*melee.Melee
	t       *testing.T
	set     *rules.Set
	entered []melee.Candidate
	// log is everything told so far.
	log string
}

func standard(t *testing.T) *rules.Set {
	t.Helper()
	set, err := rules.Standard()
	must.Succeed(t, err)
	return set
}

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
}

func newSheet(class string, level int, weapon string) *roster.Character {
	c := roster.New("Ann", roster.PC)
	c.ID, c.Class, c.Level, c.HP, c.MaxHP = ann, class, level, 40, 40
	arm(&c, weapon)
	return &c
}

func arm(c *roster.Character, weapon string) {
	if c.Arms.Weapon, c.Arms.Proficient = weapon, nil; weapon != "" {
		c.Arms.Proficient = []string{weapon}
	}
}

func newLists(t *testing.T) *lists {
	t.Helper()
	l := &lists{Melee: melee.New(0, "The melee"), t: t, set: standard(t)}
	l.enter(0)
	l.enter(1)
	return l
}

// enter adds the next fighter to a side.
func (l *lists) enter(side melee.Side) *roster.Character {
	c := newSheet("fighter", 5, "long sword")
	c.ID, c.Name = entity.ID(len(l.entered)+1), []string{"Ann", "Bo", "Cy", "Di"}[len(l.entered)]
	l.entered = append(l.entered, melee.Candidate{Sheet: c})
	l.Setup.Entrants = append(l.Setup.Entrants, melee.Entrant{Character: c.ID, Side: side})
	return c
}

func (l *lists) sheet(id entity.ID) *roster.Character { return l.entered[id-1].Sheet }

// monk makes Ann a bare-handed kung-fu monk with a typed THAC0 of 16.
func (l *lists) monk(level int, techniques ...string) *lists {
	c := l.sheet(ann)
	c.Class, c.Level, c.TypedTHAC0, l.entered[0].Techniques = "kung-fu-monk", level, new(16), techniques
	arm(c, "")
	return l
}

func (l *lists) switched(name, value string) *lists {
	l.t.Helper()
	var err error
	l.set, err = l.set.With(map[string]string{name: value})
	must.Succeed(l.t, err)
	return l
}

func (l *lists) roll(id entity.ID) melee.Candidate { return l.entered[id-1] }

// round opens the next round, and begins the melee first if need be.
func (l *lists) round(answers string) {
	l.t.Helper()
	if l.Stage == melee.Planning {
		for i, c := range l.entered {
			must.Succeed(l.t, c.Sheet.Settle(l.set))
			l.Setup.Entrants[i].Mount = c.Sheet.Arms.Mount
		}
		must.Succeed(l.t, l.Begin(l.roll, l.set, "today"))
	}
	l.play(l.PlayRound(), answers)
}

// play answers exactly what is asked after an act: each throw's total, or yes or no. It stops between rounds.
func (l *lists) play(err error, answers string) {
	l.t.Helper()
	must.Succeed(l.t, err)
	left, source := strings.Fields(answers), ask.Source{Dice: new(dice.Seeded(1)), Mode: ask.AllThrown}
	for must.Succeed(l.t, l.Proceed(source)); l.Pending != nil; must.Succeed(l.t, l.Proceed(source)) {
		if len(left) == 0 && l.Pending.Open[0].What == "initiative" {
			l.Stage, l.Pending = melee.Ready, nil
			break
		}
		source.Replies = ask.Replies{}
		for _, q := range l.Pending.Open {
			if len(left) == 0 {
				l.t.Fatalf("%q does not reach %s, after %q", answers, q.Title(), l.Pending.Notes)
			}
			source.Replies[q.Key], left = left[0], left[1:]
			l.log += "(" + q.Title() + ", " + q.Dice.String() + ")\n"
		}
	}
	for _, e := range l.TakeEntries() {
		l.log += strings.Join(append([]string{e.Text}, e.Lines...), "\n") + "\n"
	}
	if len(left) > 0 {
		l.t.Fatalf("nothing asked for %v:\n%s", left, l.log)
	}
}

func (l *lists) order(who entity.ID, o melee.Order, answers string) {
	l.t.Helper()
	l.turnOf(who)
	_, err := l.Command(o)
	l.play(err, answers)
}

func (l *lists) do(who entity.ID, m melee.Move, answers string) {
	l.t.Helper()
	l.order(who, melee.Order{Move: m}, answers)
}

func technique(name string) melee.Order { return melee.Order{Move: melee.Technique, Item: name} }

func (l *lists) use(name, answers string) {
	l.t.Helper()
	l.order(ann, technique(name), answers)
}

// pass ends the turns of some fighters, in order.
func (l *lists) pass(who ...entity.ID) {
	l.t.Helper()
	for _, id := range who {
		l.do(id, melee.Pass, "")
	}
}

// turnOf checks whose turn it is; 0 is nobody's.
func (l *lists) turnOf(who entity.ID) {
	l.t.Helper()
	var got entity.ID
	if c := l.Actor(); c != nil {
		got = c.ID
	}
	if got != who {
		l.t.Fatalf("it is the turn of %d, not of %d:\n%s", got, who, l.log)
	}
}

func (l *lists) choice(o melee.Order) melee.Choice {
	l.t.Helper()
	choices := l.Choices(o)
	i := slices.IndexFunc(choices, func(c melee.Choice) bool { return c.Move == o.Move && c.Item == o.Item })
	if i < 0 {
		l.t.Fatalf("%s %s is not offered", o.Move, o.Item)
	}
	return choices[i]
}

// needs checks the face that an order's attack roll needs.
func (l *lists) needs(o melee.Order, want int) {
	l.t.Helper()
	if c := l.choice(o); c.Roll == nil || c.Roll.Need() != want {
		l.t.Errorf("%s should need %d: %v %s", c.Label, want, c.Roll, c.Bar)
	}
}

// barred checks that an order is listed with its rule, and refused by it.
func (l *lists) barred(o melee.Order, rule string) {
	l.t.Helper()
	if bar := l.choice(o).Bar; !strings.Contains(bar, rule) {
		l.t.Errorf("%s %s is barred by %q, not by %q", o.Move, o.Item, bar, rule)
	}
	_, err := l.Command(o)
	refused(l.t, err, rule)
}

func (l *lists) hp(who entity.ID, want int) {
	l.t.Helper()
	if c := l.Fighter(who); c.HP != want {
		l.t.Errorf("%s has %d hp, not %d:\n%s", c.Name, c.HP, want, l.log)
	}
}

func (l *lists) says(phrases ...string) {
	l.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(l.log, phrase) {
			l.t.Errorf("no %q in:\n%s", phrase, l.log)
		}
	}
}

func (l *lists) under(who entity.ID, condition string, want bool) {
	l.t.Helper()
	if c := l.Fighter(who); c.Under(condition) != want {
		l.t.Errorf("%s being %s should be %v in round %d:\n%s", c.Name, condition, want, l.State.Round, l.log)
	}
}

func (l *lists) afflict(who entity.ID, condition string, rounds int) {
	l.t.Helper()
	l.play(l.Overrule(who, d20.Ruling{HP: l.Fighter(who).HP, Add: condition, Rounds: rounds}, ""), "")
}

var attack = melee.Order{Move: melee.Attack}

func attackIf(c melee.Circumstances) melee.Order {
	return melee.Order{Move: melee.Attack, Circumstances: c}
}
