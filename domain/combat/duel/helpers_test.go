package duel_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rulebook"
	"muster/domain/rules"
)

const ann, bo = duel.Side(0), duel.Side(1)

// plain guesses one step wide of another plain plot, and so adds nothing to hit.
var plain = duel.Plot{Position: "Stand Fast", Guess: "Press"}

func defending(defence string) duel.Plot {
	return duel.Plot{Position: "Stand Fast", Guess: "Press", Defence: defence}
}

// attacking is a plot with an attack form. A plain foe's guess is right for Press, and wide for the rest.
func attacking(position, attack string) duel.Plot {
	return duel.Plot{Position: position, Guess: "Press", Attack: attack}
}

// testDuel is a duel between Ann and Bo. Each starts as a PC fighter of level 5
// with 40 hit points, scores of 10, chain mail and a rapier, and so hits on 11
// and saves on 11. Every die is thrown. Nobody reads, and no weapon knocks
// down, unless a test says so.
type testDuel struct {
	*duel.Duel
	t       testing.TB
	set     *rules.Set
	entered [2]d20.Candidate
	reads   bool
	dice    dice.Generator
	// log is everything told so far, and hints what each question said was needed.
	log   string
	hints map[string]string
}

func standard() *rules.Set { return must.Have(rules.Standard()) }

func newDuel(t testing.TB) *testDuel {
	d := &testDuel{Duel: duel.New(0, "The duel"), t: t, set: standard(), dice: dice.Seeded(1), hints: map[string]string{}}
	d.Setup.NoKnockdowns = true
	for s, name := range []string{"Ann", "Bo"} {
		c := roster.New(name, roster.PC)
		c.ID = idOf(duel.Side(s))
		c.Level = 5
		c.HP, c.MaxHP = 40, 40
		c.Armour = "Chain mail"
		d.entered[s].Sheet = &c
		d.Setup.Sides[s].Character = c.ID
		d.arm(duel.Side(s), "rapier", "")
	}
	return d
}

func (d *testDuel) withHouseRules(text string) *testDuel {
	book, _, err := must.Have(rulebook.Standard(standard())).WithHouseRules(text)
	must.Succeed(d.t, err)
	d.set = book.Rules()
	return d
}

func idOf(s duel.Side) entity.ID { return entity.ID(s + 1) }

func (d *testDuel) sheet(s duel.Side) *roster.Character { return d.entered[s].Sheet }

func (d *testDuel) arm(s duel.Side, main, off string) *testDuel {
	arms := &d.sheet(s).Arms
	arms.Weapon = main
	arms.OffHand = off
	arms.Proficient = []string{main, off}
	return d
}

// twoBlades gives a side a rapier and a dagger, at no penalty: the style's 0 and -2, and +2 for DEX 17, with AC kept at 5.
func (d *testDuel) twoBlades(s duel.Side) *testDuel {
	c := d.sheet(s)
	c.Dex = 17
	c.Armour = "Leather"
	c.Arms.Skills = []string{"two-weapon style"}
	return d.arm(s, "rapier", "dagger")
}

func (d *testDuel) teach(s duel.Side, passes ...string) *testDuel {
	for _, name := range passes {
		d.entered[s].Passes = append(d.entered[s].Passes, d20.KnownPass{Name: name, Swords: []string{d.sheet(s).Arms.Weapon}})
	}
	return d
}

func (d *testDuel) succeed(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatalf("%v\n%s", err, d.log)
	}
}

func (d *testDuel) begin() *testDuel {
	d.t.Helper()
	if d.Stage != duel.Planning {
		return d
	}
	d.succeed(d.Begin(d.entered, d.set, "today"))
	if !d.reads {
		d.Fighter(ann).Dueling, d.Fighter(bo).Dueling = nil, nil
	}
	return d.answer("")
}

// reply plays on with a script of faces and choices in the order asked, and stops when it runs out.
func (d *testDuel) reply(script string) *testDuel {
	d.t.Helper()
	d.proceed(nil)
	for _, reply := range d20test.Replies(script) {
		if d.Pending == nil {
			d.t.Fatalf("nothing asked for %s\n%s", reply, d.log)
		}
		q := d.Pending.Open[0]
		d.hints[q.Title()] = q.Hint
		d.proceed(asktest.Reply(d.t, q, reply))
	}
	return d
}

func (d *testDuel) proceed(replies ask.Replies) {
	d.t.Helper()
	d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Mode: ask.AllThrown, Replies: replies}))
	for _, e := range d.TakeEntries() {
		d.log += e.Text + "\n  " + strings.Join(e.Lines, "\n  ") + "\n"
	}
}

// answer is reply with exactly as many replies as there are questions.
func (d *testDuel) answer(script string) *testDuel {
	d.t.Helper()
	if d.reply(script).Pending != nil {
		d.t.Fatalf("no reply for %q\n%s%s", d.Pending.Open[0].Title(), d.log, strings.Join(d.Pending.Notes, "\n"))
	}
	return d
}

func (d *testDuel) plot(annPlot, boPlot duel.Plot) *testDuel {
	d.t.Helper()
	d.begin()
	d.succeed(d.SetPlot(ann, annPlot))
	d.succeed(d.SetPlot(bo, boPlot))
	return d
}

// round plays a round with initiative dice of 1 and 9, so that Ann or whoever holds the advantage is first.
func (d *testDuel) round(annPlot, boPlot duel.Plot, script string) *testDuel {
	d.t.Helper()
	return d.plot(annPlot, boPlot).answer("initiative=1 9, " + script)
}

// fence is a round with plain plots.
func (d *testDuel) fence(script string) *testDuel {
	d.t.Helper()
	return d.round(plain, plain, script)
}

// together is a plain round of simultaneous blows, after one in which Ann took the advantage and all missed.
func (d *testDuel) together(misses int, script string) *testDuel {
	d.t.Helper()
	d.fence("attack=" + strings.Repeat("1 ", misses))
	d.Fighter(ann).Main.Speed = d.Fighter(bo).Main.Speed + 1
	return d.plot(plain, plain).answer("initiative=1 2, " + script)
}

func (d *testDuel) declare(s duel.Side, c duel.Declaration) *testDuel {
	d.t.Helper()
	d.succeed(d.begin().Declare(s, func(to *duel.Declaration) { *to = c }))
	return d
}

func (d *testDuel) inflict(s duel.Side, condition string, rounds int) *testDuel {
	d.t.Helper()
	f := d.begin().Fighter(s)
	d.succeed(d.Overrule(idOf(s), d20.Ruling{HP: f.HP, DP: f.DP, Add: condition, Rounds: rounds}, ""))
	return d
}

// is checks a side's hit points, conditions, grips and fate, written as in "34 hp, prone, rapier dropped".
func (d *testDuel) is(s duel.Side, want string) *testDuel {
	d.t.Helper()
	f := d.Fighter(s)
	parts := []string{fmt.Sprintf("%d hp", f.HP)}
	for _, c := range f.Conditions {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s x%d", c.ID, c.Stacks), " x1"))
	}
	if f.Main.Grip != "" {
		parts = append(parts, f.Main.Weapon.Name+" "+string(f.Main.Grip))
	}
	if f.Off.Grip != "" {
		parts = append(parts, f.Off.Weapon.Name+" "+string(f.Off.Grip))
	}
	if f.Fate != "" {
		parts = append(parts, string(f.Fate))
	}
	if f.Countdown != nil {
		parts = append(parts, f.Countdown.String())
	}
	if got := strings.Join(parts, ", "); got != want {
		d.t.Errorf("%s: got %q, want %q\n%s", f.Name, got, want, d.log)
	}
	return d
}

// needed checks what the latest question of a title said was needed.
func (d *testDuel) needed(title, want string) *testDuel {
	d.t.Helper()
	if d.hints[title] != want {
		d.t.Errorf("%s: needed %q, want %q; asked %q\n%s", title, d.hints[title], want, d.hints, d.log)
	}
	return d
}

func (d *testDuel) logged(text string) *testDuel {
	d.t.Helper()
	must.Contain(d.t, d.log, text)
	return d
}

func (d *testDuel) advantage(s duel.Side, why string) *testDuel {
	d.t.Helper()
	must.Equal(d.t, "advantage", *d.State.Advantage, duel.Advantage{Holder: s, Why: why})
	return d
}

const annAttacks, boAttacks = "Ann: attack with the rapier", "Bo: attack with the rapier"
