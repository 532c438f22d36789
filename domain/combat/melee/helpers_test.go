package melee_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rulebook"
	"muster/domain/rules"
)

const ann, bo, cy, di = entity.ID(1), entity.ID(2), entity.ID(3), entity.ID(4)

// The initiative dice that let Ann's side act first, Bo's, or both at once.
const annFirst, boFirst, atOnce = "initiative=6 1", "initiative=1 6", "initiative=3 3"

// testMelee is a melee of Ann against Bo, whom Cy and Di may join. Each starts as
// a PC fighter of level 5 with 40 hit points, scores of 10, no armour and a
// long sword, and so hits on 6 and saves on 11. Every die is thrown.
type testMelee struct {
	*melee.Melee
	t       *testing.T
	set     *rules.Set
	entered []d20.Candidate
	// log is everything told so far.
	log string
}

func standard() *rules.Set { return must.Have(rules.Standard()) }

func newSheet(class string, level int, weapon string) *roster.Character {
	c := roster.New("Ann", roster.PC)
	c.ID = ann
	c.Class, c.Level = class, level
	c.HP, c.MaxHP = 40, 40
	arm(&c, weapon)
	return &c
}

func arm(c *roster.Character, weapon string) {
	c.Arms.Weapon = weapon
	c.Arms.Proficient = nil
	if weapon != "" {
		c.Arms.Proficient = []string{weapon}
	}
}

func newMelee(t *testing.T) *testMelee {
	t.Helper()
	m := &testMelee{Melee: melee.New(0, "The melee"), t: t, set: standard()}
	m.enter(0)
	m.enter(1)
	return m
}

// enter adds the next fighter to a side.
func (m *testMelee) enter(side melee.Side) *roster.Character {
	c := newSheet("fighter", 5, "long sword")
	c.ID, c.Name = entity.ID(len(m.entered)+1), []string{"Ann", "Bo", "Cy", "Di"}[len(m.entered)]
	m.entered = append(m.entered, d20.Candidate{Sheet: c})
	m.Setup.Entrants = append(m.Setup.Entrants, melee.Entrant{Character: c.ID, Side: side})
	return c
}

func (m *testMelee) sheet(id entity.ID) *roster.Character { return m.entered[id-1].Sheet }

// monk makes Ann a bare-handed kung-fu monk with a typed THAC0 of 16.
func (m *testMelee) monk(level int, techniques ...string) *testMelee {
	c := m.sheet(ann)
	c.Class = "kung-fu-monk"
	c.Level = level
	c.TypedTHAC0 = new(16)
	m.entered[0].Techniques = techniques
	arm(c, "")
	return m
}

func (m *testMelee) switched(name, value string) *testMelee {
	m.set = must.Have(m.set.WithSwitches(map[string]string{name: value}))
	return m
}

func (m *testMelee) withHouseRules(text string) *testMelee {
	book, _, err := must.Have(rulebook.Standard(standard())).WithHouseRules(text)
	must.Succeed(m.t, err)
	m.set = book.Rules()
	return m
}

func (m *testMelee) find(id entity.ID) d20.Candidate { return m.entered[id-1] }

// round opens the next round, and begins the melee first if need be.
func (m *testMelee) round(answers string) {
	m.t.Helper()
	if m.Stage == melee.Planning {
		for i, c := range m.entered {
			must.Succeed(m.t, c.Sheet.Normalise(m.set))
			m.Setup.Entrants[i].Mount = c.Sheet.Arms.Mount
		}
		must.Succeed(m.t, m.Begin(m.find, m.set, "today"))
	}
	m.play(m.PlayRound(), answers)
}

// play answers exactly what is asked after an act. It stops between rounds.
func (m *testMelee) play(err error, script string) {
	m.t.Helper()
	must.Succeed(m.t, err)
	left := d20test.Replies(script)
	source := ask.Source{Dice: new(dice.Seeded(1)), Mode: ask.AllThrown}
	must.Succeed(m.t, m.Proceed(source))
	for m.Pending != nil {
		if len(left) == 0 && m.Pending.Open[0].What == "initiative" {
			m.Stage = melee.Ready
			m.Pending = nil
			break
		}
		source.Replies = ask.Replies{}
		for _, q := range m.Pending.Open {
			if len(left) == 0 {
				m.t.Fatalf("%q does not reach %s, after %q", script, q.Title(), m.Pending.Notes)
			}
			maps.Copy(source.Replies, asktest.Reply(m.t, q, left[0]))
			left = left[1:]
			m.log += "(" + q.Title() + ", " + q.Dice.String() + ")\n"
		}
		must.Succeed(m.t, m.Proceed(source))
	}
	for _, e := range m.TakeEntries() {
		m.log += strings.Join(append([]string{e.Text}, e.Lines...), "\n") + "\n"
	}
	if len(left) > 0 {
		m.t.Fatalf("nothing asked for %v:\n%s", left, m.log)
	}
}

func (m *testMelee) order(who entity.ID, o melee.Order, answers string) {
	m.t.Helper()
	m.turnOf(who)
	_, err := m.GiveOrder(o)
	m.play(err, answers)
}

func (m *testMelee) do(who entity.ID, move melee.Move, answers string) {
	m.t.Helper()
	m.order(who, melee.Order{Move: move}, answers)
}

func technique(name string) melee.Order { return melee.Order{Move: melee.Technique, Item: name} }

func (m *testMelee) use(name, answers string) {
	m.t.Helper()
	m.order(ann, technique(name), answers)
}

// pass ends the turns of some fighters, in order.
func (m *testMelee) pass(who ...entity.ID) {
	m.t.Helper()
	for _, id := range who {
		m.do(id, melee.Pass, "")
	}
}

// turnOf checks whose turn it is; 0 is nobody's.
func (m *testMelee) turnOf(who entity.ID) {
	m.t.Helper()
	var got entity.ID
	if c := m.Actor(); c != nil {
		got = c.ID
	}
	if got != who {
		m.t.Fatalf("it is the turn of %d, not of %d:\n%s", got, who, m.log)
	}
}

func (m *testMelee) choice(o melee.Order) melee.Choice {
	m.t.Helper()
	choices := m.Choices(o)
	i := slices.IndexFunc(choices, func(c melee.Choice) bool { return c.Move == o.Move && c.Item == o.Item })
	if i < 0 {
		m.t.Fatalf("%s %s is not offered", o.Move, o.Item)
	}
	return choices[i]
}

// needs checks the face that an order's attack roll needs.
func (m *testMelee) needs(o melee.Order, want int) {
	m.t.Helper()
	if c := m.choice(o); c.Roll == nil || c.Roll.Need() != want {
		m.t.Errorf("%s should need %d: %v %s", c.Label, want, c.Roll, c.Bar)
	}
}

// barred checks that an order is listed with its rule, and refused by it.
func (m *testMelee) barred(o melee.Order, rule string) {
	m.t.Helper()
	must.Contain(m.t, m.choice(o).Bar, rule)
	_, err := m.GiveOrder(o)
	d20test.Refused(m.t, err, rule)
}

func (m *testMelee) hp(who entity.ID, want int) {
	m.t.Helper()
	if c := m.Fighter(who); c.HP != want {
		m.t.Errorf("%s has %d hp, not %d:\n%s", c.Name, c.HP, want, m.log)
	}
}

func (m *testMelee) logged(phrases ...string) {
	m.t.Helper()
	must.Contain(m.t, m.log, phrases...)
}

func (m *testMelee) under(who entity.ID, condition string, want bool) {
	m.t.Helper()
	if c := m.Fighter(who); c.HasCondition(condition) != want {
		m.t.Errorf("%s being %s should be %v in round %d:\n%s", c.Name, condition, want, m.State.Round, m.log)
	}
}

func (m *testMelee) inflict(who entity.ID, condition string, rounds int) {
	m.t.Helper()
	m.play(m.Overrule(who, d20.Ruling{HP: m.Fighter(who).HP, Add: condition, Rounds: rounds}, ""), "")
}

var attack = melee.Order{Move: melee.Attack}

func attackIf(c melee.Circumstances) melee.Order {
	return melee.Order{Move: melee.Attack, Circumstances: c}
}
