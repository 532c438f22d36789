package melee_test

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"muster/domain/ask"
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

func randomLists(t *testing.T, r *rand.Rand) *lists {
	t.Helper()
	l := newLists(t)
	for range r.IntN(3) {
		l.enter(melee.Side(r.IntN(2)))
	}
	for _, s := range l.set.OSRIC.Switches {
		l.switched(s.Name, pick(r, s.Choices...).Value)
	}
	l.Setup.Surprise = pick(r, melee.Surprises()...)
	for i := range l.entered {
		c := l.entered[i].Sheet
		c.Kind, c.Class, c.Level, c.HP = pick(r, roster.Kinds()...), pick(r, "fighter", "kung-fu-monk", "thief", "paladin"), r.IntN(16), 1+r.IntN(40)
		c.Dex, c.Armour, c.Shield = 3+r.IntN(16), pick(r, "", "", "Chain mail"), r.IntN(3) == 0
		arm(c, pick(r, "", "", "quarterstaff", "halberd", "spear", "heavy lance", "heavy crossbow", "dagger", "net", pick(r, l.set.Weapons.Weapons...).Name))
		c.Arms.Proficient, c.Arms.Size, c.Arms.Boss = append(c.Arms.Proficient, "short sword"), pick(r, "S", "M", "M", "M", "H"), r.IntN(2) == 0
		if w, _ := l.set.Weapons.Find(c.Arms.Weapon); !w.TwoHands && r.IntN(3) == 0 {
			c.Arms.OffHand = "dagger"
		}
		if c.Arms.Natures = []rules.Nature{pick(r, rules.Natures()...)}[:r.IntN(2)]; c.Kind == roster.Monster {
			c.Arms.Natural = []dice.Expr{dice.D(4), dice.D(8)}
		}
		for range r.IntN(10) {
			l.entered[i].Techniques = append(l.entered[i].Techniques, pick(r, l.set.KungFu.Techniques...).Name)
		}
		must.Succeed(t, c.Settle(l.set))
		l.Setup.Entrants[i].Auto, l.Setup.Entrants[i].Mount = r.IntN(4) == 0, pick(r, "", "", "light", "heavy")
	}
	must.Succeed(t, l.Begin(l.roll, l.set, "today"))
	return l
}

// randomOrder is any order that the list of actions allows.
func randomOrder(r *rand.Rand, f *melee.Melee) melee.Order {
	o := melee.Order{Target: pick(r, f.Targets()...).ID, Near: []entity.ID{cy, ann}, Feet: pick(r, 10, 30), Stones: 2}
	o.Rear, o.Lethal, o.Range = r.IntN(6) == 0, r.IntN(6) == 0, r.IntN(3)
	open := slices.DeleteFunc(f.Choices(o), func(c melee.Choice) bool { return c.Bar != "" || c.Move == melee.Lob && r.IntN(5) > 0 })
	c := pick(r, open...)
	o.Move, o.Item = c.Move, c.Item
	return o
}

func resumed[T any](t *testing.T, from T) (to T) {
	t.Helper()
	text, err := json.Marshal(from)
	must.Succeed(t, err)
	must.Succeed(t, json.Unmarshal(text, &to))
	return to
}

// playAtRandom plays a melee to its end, and gives its last state and its log.
func playAtRandom(t *testing.T, seed uint64, saved bool) (melee.State, []string) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 5))
	f, generator := randomLists(t, r).Melee, dice.Seeded(seed)
	if saved {
		f.Rules = resumed(t, f.Rules)
	}
	var log []string
	for step := 0; f.Fighting(); step++ {
		source, who := ask.Source{Dice: &generator, Mode: ask.AllThrown, Replies: ask.Replies{}}, pick(r, f.State.Fighters...)
		switch {
		case step > 200:
			source.Script = new(ask.Script)
			must.Succeed(t, f.PlayOut())
		case f.Pending != nil:
			q := f.Pending.Open[0]
			if source.Replies[q.Key] = ""; q.IsChoice() {
				source.Replies[q.Key] = pick(r, q.Options...).Value
			}
		case r.IntN(25) == 0 && who.Fate == "":
			must.Succeed(t, f.ApplyHazard(melee.Hazard{Kind: pick(r, melee.PerilKinds()...), Who: who.ID, Dice: dice.D(6), Figure: 10, Material: "Glass", Against: "Fall"}))
		case r.IntN(25) == 0:
			must.Succeed(t, f.Overrule(who.ID, d20.Ruling{HP: 9, Rise: true, Add: pick(r, f.Rules.Melee.Conditions...).ID, Rounds: 1}, ""))
		case f.Stage == melee.Ready:
			must.Succeed(t, f.PlayRound())
		default:
			_, err := f.Command(randomOrder(r, f))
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
			f = &melee.Melee{Name: f.Name, Stage: f.Stage, Rules: f.Rules, Setup: resumed(t, f.Setup), State: resumed(t, f.State), Pending: resumed(t, f.Pending)}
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
	for seed := range uint64(32) {
		state, log := playAtRandom(t, seed, false)
		if seed%4 == 0 {
			again, logAgain := playAtRandom(t, seed, true)
			must.Equal(t, "the log", logAgain, log)
			must.Equal(t, "the state", again, state)
		}
	}
}

func TestMusterGetsUpArmsItselfAndChargesFromTheSaddle(t *testing.T) {
	l := newLists(t)
	l.Setup.Entrants[0].Auto, l.sheet(ann).Arms.Mount = true, "heavy"
	l.sheet(ann).Arms.Weapon, l.sheet(ann).Arms.Proficient = "heavy lance", []string{"heavy lance", "long sword"}
	l.round(annFirst + " 1 2")
	l.play(l.SetHabits(ann, melee.Habits{Auto: true}), "")
	l.afflict(ann, "prone", 0)
	for _, answers := range []string{"", "", " 6 4"} {
		l.pass(bo)
		l.round(annFirst + answers)
	}
	l.says("Charge: Ann hits Bo for 6.", "Ann stands up.", "Ann draws the long sword.", "Ann hits Bo for 4.")
}

func TestAFightThatNobodyCanWinIsDrawn(t *testing.T) {
	l := newLists(t)
	for _, c := range l.entered {
		c.Sheet.Arms.Natures = []rules.Nature{rules.NeedsMagic}
	}
	l.round(annFirst)
	must.Succeed(t, l.PlayOut())
	must.Succeed(t, l.Proceed(ask.Source{Dice: new(dice.Seeded(1)), Script: new(ask.Script)}))
	must.Equal(t, "the verdict", l.Verdict(), "Nobody won: Ann fought Bo until round 100.")
}

func TestTheOddsPlayCopiesOfAMeleeFromWhereItStands(t *testing.T) {
	l := newLists(t)
	l.sheet(bo).Arms.Natures = []rules.Nature{rules.NeedsMagic}
	l.round(annFirst)
	trial := odds.Melee(l.Melee)
	end, err := trial.Play(new(dice.Seeded(1)))
	must.Succeed(t, err)
	must.Equal(t, "the winner", trial.Outcomes[end.Outcome], "Bo")
	l.hp(ann, 40)
	l.turnOf(ann)
}

func BenchmarkAMeleePlayedOut(b *testing.B) {
	set, err := rules.Standard()
	f, generator := melee.New(0, "The melee"), dice.Seeded(1)
	f.Setup.Entrants = []melee.Entrant{{Character: ann}, {Character: bo, Side: 1}}
	if err := cmp.Or(err, f.Begin(func(id entity.ID) melee.Candidate {
		c := newSheet("fighter", 5, "long sword")
		c.ID = id
		return melee.Candidate{Sheet: c}
	}, set, "today")); err != nil {
		b.Fatal(err)
	}
	for trial := odds.Melee(f); b.Loop(); {
		if _, err := trial.Play(&generator); err != nil {
			b.Fatal(err)
		}
	}
}
