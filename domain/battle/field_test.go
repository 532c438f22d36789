package battle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/phrase/phrasetest"
	"muster/domain/roster"
	"muster/domain/rules"
)

const (
	reds  = battle.Attacker
	blues = battle.Defender
)

// field is a battle between the Reds and the Blues, who each start as 100 men
// worth 100 AP with no leader. Every die rolled in it must be given.
type field struct {
	*battle.Battle
	t      *testing.T
	muster battle.PlanInputs
	lastID entity.ID
	log    []*battle.Entry
	// replies answer the next procedure's choices; proposed are those left to Muster.
	replies  ask.Replies
	proposed []ask.Answer
}

// newField takes switches written as "name=value".
func newField(t *testing.T, switches ...string) *field {
	t.Helper()
	values := map[string]string{}
	for _, s := range switches {
		name, value, _ := strings.Cut(s, "=")
		values[name] = value
	}
	set := must.Have(must.Have(rules.Standard()).WithSwitches(values))
	f := &field{Battle: new(battle.New("Ford")), t: t, muster: battle.PlanInputs{Rules: set}}
	for s, name := range []string{"Reds", "Blues"} {
		f.muster.Forces[s].Army = &army.Army{ID: f.newID(), Name: name}
		f.Plan.Sides[s].Army = f.lastID
		f.units(battle.Side(s), "100 foot")
	}
	return f
}

func (f *field) newID() entity.ID {
	f.lastID++
	return f.lastID
}

// units replaces a side's troops.
func (f *field) units(s battle.Side, lines ...string) {
	f.muster.Forces[s].Units = nil
	for _, line := range lines {
		u := phrasetest.Unit(line)
		u.ID = f.newID()
		f.muster.Forces[s].Units = append(f.muster.Forces[s].Units, &u)
	}
}

// character is a fighter of level 4 with 40 hit points and scores of 10.
func (f *field) character(name string, kind roster.Kind) *roster.Character {
	c := roster.New(name, kind)
	c.ID = f.newID()
	c.Level = 4
	c.HP, c.MaxHP = 40, 40
	f.muster.Characters.Put(&c)
	return &c
}

// leader adds 8 AP and a head to a side, and rallies on 9 or less.
func (f *field) leader(s battle.Side, kind roster.Kind) *roster.Character {
	c := f.character("General of the "+f.muster.Forces[s].Army.Name, kind)
	f.muster.Forces[s].Leader = c
	return c
}

func (f *field) enter(c *roster.Character, s battle.Side) *roster.Character {
	f.Plan.Enter(battle.Entrant{Character: c.ID, Side: s})
	return c
}

func (f *field) fighter(name string, s battle.Side) *roster.Character {
	return f.enter(f.character(name, roster.PC), s)
}

func (f *field) supporter(name string, s battle.Side) *roster.Character {
	c := f.character(name, roster.PC)
	f.Plan.Enter(battle.Entrant{Character: c.ID, Side: s, Support: true})
	return c
}

// face writes a reply from figures that a test has worked out.
func face(question string, pips int) string { return fmt.Sprint(question, "=", pips) }

// do takes an action's error, and plays what the action calls for with exactly these faces.
func (f *field) do(err error, faces ...string) {
	f.t.Helper()
	must.Succeed(f.t, err)
	script := asktest.Script(f.t, faces...)
	generator := dice.Seeded(0)
	must.Succeed(f.t, f.Proceed(ask.Source{Dice: &generator, Script: script, Replies: f.replies}))
	must.Succeed(f.t, script.Spent())
	must.Hold(f.t, "the script gave every die", generator == dice.Seeded(0))
	f.replies = nil
	f.proposed = script.Proposed
	for _, e := range f.TakeEntries() {
		f.log = append(f.log, &e)
	}
}

// begin opens the battle with no turns of preparation.
func (f *field) begin() *field {
	f.t.Helper()
	f.do(f.Begin(f.muster, "1 Frost 1"), "preparation=1")
	return f
}

func (f *field) turn(faces ...string) {
	f.t.Helper()
	f.do(f.NextTurn(), faces...)
}

func (f *field) order(s battle.Side, order battle.Order) {
	f.t.Helper()
	f.do(f.EditOrders(s, func(o *battle.Orders) { o.Order = order }))
}

func (f *field) stance(c *roster.Character, s battle.Stance) {
	f.t.Helper()
	f.do(f.TakeStance(c.ID, s))
}

// rule overrules some of a character's figures.
func (f *field) rule(c *roster.Character, edit func(*battle.HeroRuling), faces ...string) {
	f.t.Helper()
	ruling := f.Hero(c.ID).Ruling()
	edit(&ruling)
	f.do(f.OverruleHero(c.ID, ruling, ""), faces...)
}

// end has the GM declare the outcome, and rolls the aftermath.
func (f *field) end(o battle.Outcome, faces ...string) {
	f.t.Helper()
	f.do(f.OverruleOutcome(o, ""))
	f.do(f.Conclude(), faces...)
}

func (f *field) award(c *roster.Character) battle.Award {
	i := slices.IndexFunc(f.Aftermath.Result.Awards, func(a battle.Award) bool { return a.Hero == c.ID })
	return f.Aftermath.Result.Awards[i]
}

func (f *field) lastTurn() *battle.Turn { return f.log[len(f.log)-1].Record }

func (f *field) wantAP(attacker, defender int) {
	f.t.Helper()
	must.Equal(f.t, "AP", [2]int{f.State.Sides[reds].AP, f.State.Sides[blues].AP}, [2]int{attacker, defender})
}

func (f *field) wantDemoralised(attacker, defender bool) {
	f.t.Helper()
	must.Equal(f.t, "the Reds are demoralised", f.State.Sides[reds].Demoralised, attacker)
	must.Equal(f.t, "the Blues are demoralised", f.State.Sides[blues].Demoralised, defender)
}

func (f *field) wantOutcome(o battle.Outcome) {
	f.t.Helper()
	must.Equal(f.t, "outcome", f.State.Outcome, o)
}
