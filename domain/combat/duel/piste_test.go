package duel_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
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

// piste is a duel between Ann and Bo. Each starts as a PC fighter of level 5
// with 40 hit points, scores of 10, chain mail and a rapier, and so hits on 11
// and saves on 11. Every die is thrown. Nobody reads, and no weapon knocks
// down, unless a test says so.
type piste struct {
	*duel.Duel
	t       *testing.T
	set     *rules.Set
	entered [2]duel.Candidate
	reads   bool
	dice    dice.Generator
	// log is everything told so far, and hints what each question said was needed.
	log   string
	hints map[string]string
}

func standard(t *testing.T) *rules.Set {
	t.Helper()
	set, err := rules.Standard()
	must.Succeed(t, err)
	return set
}

func newPiste(t *testing.T) *piste {
	p := &piste{Duel: duel.New(0, "The duel"), t: t, set: standard(t), dice: dice.Seeded(1), hints: map[string]string{}}
	p.Setup.NoKnockdowns = true
	for s, name := range []string{"Ann", "Bo"} {
		c := roster.New(name, roster.PC)
		c.ID, c.Level, c.HP, c.MaxHP, c.Armour = idOf(duel.Side(s)), 5, 40, 40, "Chain mail"
		p.entered[s].Sheet, p.Setup.Sides[s].Character = &c, c.ID
		p.arm(duel.Side(s), "rapier", "")
	}
	return p
}

func idOf(s duel.Side) entity.ID { return entity.ID(s + 1) }

func (p *piste) sheet(s duel.Side) *roster.Character { return p.entered[s].Sheet }

func (p *piste) arm(s duel.Side, main, off string) *piste {
	arms := &p.sheet(s).Arms
	arms.Weapon, arms.OffHand, arms.Proficient = main, off, []string{main, off}
	return p
}

// twoBlades gives a side a rapier and a dagger, at no penalty: the style's 0 and -2, and +2 for DEX 17, with AC kept at 5.
func (p *piste) twoBlades(s duel.Side) *piste {
	c := p.sheet(s)
	c.Dex, c.Armour, c.Arms.Skills = 17, "Leather", []string{"two-weapon style"}
	return p.arm(s, "rapier", "dagger")
}

func (p *piste) teach(s duel.Side, passes ...string) *piste {
	for _, name := range passes {
		p.entered[s].Passes = append(p.entered[s].Passes, duel.KnownPass{Name: name, Swords: []string{p.sheet(s).Arms.Weapon}})
	}
	return p
}

func (p *piste) do(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v\n%s", err, p.log)
	}
}

func (p *piste) begin() *piste {
	p.t.Helper()
	if p.Stage != duel.Planning {
		return p
	}
	p.do(p.Begin(p.entered, p.set, "today"))
	if !p.reads {
		p.Fighter(ann).Dueling, p.Fighter(bo).Dueling = nil, nil
	}
	return p.answer()
}

// reply plays on with faces and choices in the order asked, and stops when they run out.
func (p *piste) reply(replies ...any) *piste {
	p.t.Helper()
	given := ask.Replies{}
	for {
		p.do(p.Proceed(ask.Source{Dice: &p.dice, Mode: ask.AllThrown, Replies: given}))
		for _, e := range p.TakeEntries() {
			p.log += e.Text + "\n  " + strings.Join(e.Lines, "\n  ") + "\n"
		}
		if p.Pending == nil && len(replies) > 0 {
			p.t.Fatalf("nothing asked for %v\n%s", replies, p.log)
		}
		if len(replies) == 0 {
			return p
		}
		q := p.Pending.Open[0]
		p.hints[q.Title()] = q.Hint
		given, replies = ask.Replies{q.Key: fmt.Sprint(replies[0])}, replies[1:]
	}
}

// answer is reply with exactly as many replies as there are questions.
func (p *piste) answer(replies ...any) *piste {
	p.t.Helper()
	if p.reply(replies...); p.Pending != nil {
		p.t.Fatalf("no reply for %q\n%s%s", p.Pending.Open[0].Title(), p.log, strings.Join(p.Pending.Notes, "\n"))
	}
	return p
}

func (p *piste) plot(annPlot, boPlot duel.Plot) *piste {
	p.t.Helper()
	p.begin()
	p.do(p.SetPlot(ann, annPlot))
	p.do(p.SetPlot(bo, boPlot))
	return p
}

// round plays a round with initiative dice of 1 and 9, so that Ann or whoever holds the advantage is first.
func (p *piste) round(annPlot, boPlot duel.Plot, replies ...any) *piste {
	p.t.Helper()
	return p.plot(annPlot, boPlot).answer(append([]any{1, 9}, replies...)...)
}

// fence is a round with plain plots.
func (p *piste) fence(replies ...any) *piste {
	p.t.Helper()
	return p.round(plain, plain, replies...)
}

// together is a plain round of simultaneous blows, after one in which Ann took the advantage and all missed.
func (p *piste) together(misses int, replies ...any) *piste {
	p.t.Helper()
	p.fence([]any{1, 1, 1, 1}[:misses]...)
	p.Fighter(ann).Main.Speed = p.Fighter(bo).Main.Speed + 1
	return p.plot(plain, plain).answer(append([]any{1, 2}, replies...)...)
}

func (p *piste) declare(s duel.Side, c duel.Declaration) *piste {
	p.t.Helper()
	p.do(p.begin().Declare(s, func(to *duel.Declaration) { *to = c }))
	return p
}

func (p *piste) inflict(s duel.Side, condition string, rounds int) *piste {
	p.t.Helper()
	f := p.begin().Fighter(s)
	p.do(p.Overrule(idOf(s), d20.Ruling{HP: f.HP, DP: f.DP, Add: condition, Rounds: rounds}, ""))
	return p
}

// is checks a side's hit points, conditions, grips and fate, written as in "34 hp, prone, rapier dropped".
func (p *piste) is(s duel.Side, want string) *piste {
	p.t.Helper()
	f := p.Fighter(s)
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
		p.t.Errorf("%s: got %q, want %q\n%s", f.Name, got, want, p.log)
	}
	return p
}

// needed checks what the latest question of a title said was needed.
func (p *piste) needed(title, want string) *piste {
	p.t.Helper()
	if p.hints[title] != want {
		p.t.Errorf("%s: needed %q, want %q; asked %q\n%s", title, p.hints[title], want, p.hints, p.log)
	}
	return p
}

func (p *piste) told(text string) *piste {
	p.t.Helper()
	if !strings.Contains(p.log, text) {
		p.t.Errorf("the log lacks %q:\n%s", text, p.log)
	}
	return p
}

func (p *piste) advantage(s duel.Side, why string) *piste {
	p.t.Helper()
	must.Equal(p.t, "advantage", *p.State.Advantage, duel.Advantage{Holder: s, Why: why})
	return p
}

const annAttacks, boAttacks = "Ann: attack with the rapier", "Bo: attack with the rapier"

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
}
