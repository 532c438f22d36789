package melee_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/roster"
	"muster/domain/rules"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomMelee(t *testing.T, r *rand.Rand) *testMelee {
	t.Helper()
	m := newMelee(t)
	for range r.IntN(3) {
		m.enter(melee.Side(r.IntN(2)))
	}
	for _, s := range m.set.OSRIC.Switches {
		m.switched(s.Name, pick(r, s.Choices...).Value)
	}
	if r.IntN(2) == 0 {
		m.Setup.SetGame(combat.SouthSeasMelee)
		m.Setup.Terms = pick(r, d20.AllTerms()...)
		m.Setup.Ground = pick(r, d20.Grounds()...)
		m.Setup.SharedDice = r.IntN(2) == 0
	}
	m.Setup.Surprise = pick(r, melee.Surprises()...)
	for i := range m.entered {
		c := m.entered[i].Sheet
		c.Kind = pick(r, roster.Kinds()...)
		c.Class = pick(r, "fighter", "kung-fu-monk", "thief", "paladin", "cleric", "druid", "magic-user", "illusionist")
		c.Level = r.IntN(16)
		c.HP = 1 + r.IntN(40)
		c.Dex = 3 + r.IntN(16)
		c.Armour = pick(r, "", "", "Chain mail")
		c.Shield = r.IntN(3) == 0
		anyWeapon := pick(r, m.set.Weapons.Weapons...).Name
		arm(c, pick(r, "", "", "quarterstaff", "halberd", "spear", "heavy lance", "heavy crossbow", "dagger", "net", anyWeapon))
		if r.IntN(2) == 0 {
			arm(c, "rapier")
		}
		c.Arms.Proficient = append(c.Arms.Proficient, "short sword")
		c.Arms.Size = pick(r, "S", "M", "M", "M", "H")
		c.Arms.Boss = r.IntN(2) == 0
		if w, _ := m.set.Weapons.Find(c.Arms.Weapon); !w.TwoHands && r.IntN(3) == 0 {
			c.Arms.OffHand = "dagger"
		}
		c.Arms.Natures = []rules.Nature{pick(r, rules.Natures()...)}[:r.IntN(2)]
		if c.Kind == roster.Monster {
			c.Arms.Natural = []dice.Expr{dice.D(4), dice.D(8)}
		}
		for range r.IntN(10) {
			m.entered[i].Techniques = append(m.entered[i].Techniques, pick(r, m.set.KungFu.Techniques...).Name)
		}
		for range r.IntN(30) {
			pass := d20.KnownPass{Name: pick(r, m.set.Fencing.Passes...).Name, Swords: []string{"rapier"}}
			m.entered[i].Passes = append(m.entered[i].Passes, pass)
		}
		m.entered[i].Styles = []string{pick(r, m.set.Fencing.Styles...).Name}
		must.Succeed(t, c.Normalise(m.set))
		m.Setup.Entrants[i].Manner = d20.ProposeManner(m.entered[i], m.set)
		m.Setup.Entrants[i].Cloak = r.IntN(2) == 0
		m.Setup.Entrants[i].Back = r.IntN(4) == 0
		m.Setup.Entrants[i].Auto = r.IntN(4) == 0
		m.Setup.Entrants[i].Mount = pick(r, "", "", "light", "heavy")
	}
	must.Succeed(t, m.Begin(m.find, m.set, "today"))
	return m
}

// randomOrder is any order that the list of actions allows.
func randomOrder(r *rand.Rand, f *melee.Melee) melee.Order {
	o := melee.Order{Target: pick(r, f.Targets()...).ID, Near: []entity.ID{cy, ann}, Feet: pick(r, 10, 30), Stones: 2}
	o.Rear = r.IntN(6) == 0
	o.Lethal = r.IntN(6) == 0
	o.Range = r.IntN(3)
	o.Details = d20.StuntDetails{Item: "bottle", Fixed: r.IntN(2) == 0, Stuns: r.IntN(2) == 0}
	if r.IntN(4) == 0 {
		o.Called = pick(r, f.Rules.Locations...).ID
	}
	open := slices.DeleteFunc(f.Choices(o), func(c melee.Choice) bool {
		return c.Bar != "" || c.Spell != nil && len(c.Targets) == 0 || c.Move == melee.Lob && r.IntN(5) > 0
	})
	c := pick(r, open...)
	if open[0].Move == melee.Attack && r.IntN(2) == 0 {
		c = open[0]
	}
	o.Move, o.Item = c.Move, c.Item
	if !o.Move.IsPlainAttack() {
		o.Called = ""
	}
	return o
}

func resumed[T any](t *testing.T, from T) (to T) {
	t.Helper()
	must.Succeed(t, json.Unmarshal(must.Have(json.Marshal(from)), &to))
	return to
}

// playAtRandom plays a melee to its end, and gives its last state and its log.
func playAtRandom(t *testing.T, seed uint64, saved bool) (melee.State, []string) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 5))
	f := randomMelee(t, r).Melee
	generator := dice.Seeded(seed)
	if saved {
		f.Rules = rules.NewFight(f.Rules.SouthSeas, resumed(t, f.Rules.Duel), resumed(t, f.Rules.OSRIC))
	}
	var log []string
	for step := 0; f.Fighting(); step++ {
		source := ask.Source{Dice: &generator, Mode: ask.AllThrown, Replies: ask.Replies{}}
		who := pick(r, f.State.Fighters...)
		switch {
		case step > 200:
			source.Script = new(ask.Script)
			must.Succeed(t, f.PlayOut())
		case f.Pending != nil:
			q := f.Pending.Open[0]
			source.Replies[q.Key] = ""
			if q.IsChoice() {
				source.Replies[q.Key] = pick(r, q.Options...).Value
			}
		case r.IntN(25) == 0 && who.Fate == "":
			kind := pick(r, melee.HazardKinds()...)
			hazard := melee.Hazard{Kind: kind, Who: who.ID, Dice: dice.D(6), Figure: 10, Material: "Glass", Against: "Fall"}
			must.Succeed(t, f.ApplyHazard(hazard))
		case r.IntN(25) == 0:
			ruling := d20.Ruling{HP: 9, Rise: true, Add: pick(r, f.Rules.D20.Conditions...).ID, Rounds: 1}
			must.Succeed(t, f.Overrule(who.ID, ruling, ""))
		case f.Stage == melee.Ready:
			must.Succeed(t, f.PlayRound())
		default:
			_, err := f.GiveOrder(randomOrder(r, f))
			must.Succeed(t, err)
		}
		must.Succeed(t, f.Proceed(source))
		for _, e := range f.TakeEntries() {
			log = append(append(log, e.Text), e.Lines...)
		}
		if step > 200 && f.Fighting() {
			t.Fatalf("seed %d: played out, and still not over", seed)
		}
		if saved {
			f = &melee.Melee{
				Name: f.Name, Stage: f.Stage, Rules: f.Rules,
				Setup: resumed(t, f.Setup), State: resumed(t, f.State), Pending: resumed(t, f.Pending),
			}
		}
	}
	must.Succeed(t, f.Close())
	for _, c := range f.State.Fighters {
		if c.HP < -10 || c.Subdual < 0 || c.RealHP() > c.MaxHP || c.HP <= 0 && c.Fate == "" {
			t.Errorf("seed %d: %s ends %q with %d hp and %d subdual", seed, c.Name, c.Fate, c.HP, c.Subdual)
		}
	}
	return f.State, log
}

func TestRandomMeleesEndAndResumeAlikeAfterEveryAnswer(t *testing.T) {
	for seed := range uint64(64) {
		state, log := playAtRandom(t, seed, false)
		if seed%4 == 0 {
			again, logAgain := playAtRandom(t, seed, true)
			must.Equal(t, "the log", logAgain, log)
			must.Equal(t, "the state", again, state)
		}
	}
}

func TestMusterGetsUpArmsItselfAndChargesFromTheSaddle(t *testing.T) {
	m := newMelee(t)
	m.Setup.Entrants[0].Auto = true
	m.sheet(ann).Arms.Mount = "heavy"
	m.sheet(ann).Arms.Weapon = "heavy lance"
	m.sheet(ann).Arms.Proficient = []string{"heavy lance", "long sword"}
	m.round(annFirst + ", charge=1, damage=2")
	m.play(m.SetHabits(ann, melee.Habits{Auto: true}), "")
	m.inflict(ann, "prone", 0)
	for _, answers := range []string{"", "", ", attack=6, damage=4"} {
		m.pass(bo)
		m.round(annFirst + answers)
	}
	m.logged("Charge: Ann hits Bo for 6.", "Ann stands up.", "Ann draws the long sword.", "Ann hits Bo for 4.")
}

func TestAFightThatNobodyCanWinIsDrawn(t *testing.T) {
	m := newMelee(t)
	for _, c := range m.entered {
		c.Sheet.Arms.Natures = []rules.Nature{rules.NeedsMagic}
	}
	m.round(annFirst)
	must.Succeed(t, m.PlayOut())
	must.Succeed(t, m.Proceed(ask.Source{Dice: new(dice.Seeded(1)), Script: new(ask.Script)}))
	must.Equal(t, "the verdict", m.Verdict(), "Nobody won: Ann fought Bo until round 100.")
}

func TestTheOddsPlayCopiesOfAMeleeFromWhereItStands(t *testing.T) {
	m := newMelee(t)
	m.sheet(bo).Arms.Natures = []rules.Nature{rules.NeedsMagic}
	m.round(annFirst)
	trial := odds.MeleeTrial(m.Melee)
	end := must.Have(trial.Play(new(dice.Seeded(1))))
	must.Equal(t, "the winner", trial.Outcomes[end.Outcome], "Bo")
	m.hp(ann, 40)
	m.turnOf(ann)
}
