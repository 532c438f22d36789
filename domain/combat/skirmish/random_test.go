package skirmish

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/must"
	"muster/domain/saga/sagatest"
)

func brawl(t *testing.T) *field {
	const officer = soldier + "; Leadership=2"
	return newField(t, "saga-second-edge", "on", "saga-bare-head", "on", "saga-giants", "on").
		add(0, "A*"+strings.TrimPrefix(rider, "A"), "Magus: magus; Confidence 1; Finesse=3; staff; +Berserk").
		add(0, "Shot: Str 3; Bows=4; crossbow; short bow; javelin; dagger | Nag: horse; Size 2; hooves").
		group(0, "Watch", 1, squad("W", 4, soldier+"; Leadership=4; sling")...).
		add(1, "Snake: Size 2; Brawl=4; bite 3/8/6/5").group(1, "Thieves", 0, squad("T", 5, sagatest.Hunter+"; net")...).
		group(1, "Riders", 1, "R1: "+soldier+"; lance | H1: "+sagatest.Destrier, "R2: "+officer+" | H2: "+sagatest.Destrier).
		start()
}

func anyOf[T any](r *rand.Rand, things []T) (none T) {
	if len(things) == 0 {
		return none
	}
	return things[r.IntN(len(things))]
}

// anyOrder is an order that the window could give, barred or not.
func anyOrder(s *Skirmish, r *rand.Rand) Order {
	p := s.Party(s.State.Turn)
	if r.IntN(4) == 0 {
		p = anyOf(r, s.parties(func(*Party) bool { return true }))
	}
	o := Order{Party: p.ID, Deed: anyOf(r, s.Deeds(p))}
	if r.IntN(3) == 0 || o.Deed == "" || (o.Deed == "yield" || o.Deed == flee) && r.IntN(10) > 0 {
		return s.Proposal()
	}
	_, form, _ := s.CompleteOrder(o)
	o.Target = anyOf(r, form.Targets)
	o.With = anyOf(r, form.With).Value
	o.Choice = anyOf(r, form.Choices).Value
	o.Figure = r.IntN(12) - 2
	if r.IntN(3) == 0 {
		o.Flags = []Flag{anyOf(r, form.Flags)}
	}
	if r.IntN(3) == 0 {
		o.Overrule = new("")
	}
	return o
}

// answerAll plays to the next order, with a choice taken at random wherever one is asked.
func answerAll(f *field, g *dice.Generator, r *rand.Rand) {
	for replies := (ask.Replies{}); ; {
		must.Succeed(f.TB, f.Proceed(ask.Source{Dice: g, Replies: replies}))
		if f.Pending == nil {
			return
		}
		replies = ask.Replies{}
		for _, q := range f.Pending.Open {
			replies[q.Key] = anyOf(r, q.Options).Value
		}
	}
}

func TestEveryHeadlineIsToldAgainFromItsEventsAlone(t *testing.T) {
	for seed := range uint64(4) {
		f := brawl(t)
		g := dice.Seeded(seed)
		r := rand.New(rand.NewPCG(seed, 1))
		answerAll(f, &g, r)
		for step := 0; step < 80 && f.Phase == combat.Fighting; step++ {
			if f.GiveOrder(anyOrder(f.Skirmish, r)) == nil {
				answerAll(f, &g, r)
			}
		}
		entries := f.TakeEntries()
		must.Hold(t, "something was logged", len(entries) > 0)
		for _, e := range entries {
			must.Equal(t, "the headline", f.Headline(e.Events, trueNames), gmDetail.ReplaceAllString(e.Text, "$1"))
		}
	}
}

// gmDetail matches what a headline tells only the GM.
var gmDetail = regexp.MustCompile(`: Initiative [^:;.]+|, \d+ paces|(is lost), as [^;.]+`)

func TestEveryBlankOfAWordingIsFilled(t *testing.T) {
	f := brawl(t)
	for kind, w := range wordings {
		must.Lack(t, f.phrase(w.text+w.plural, "Ann", event.Event{Kind: kind}, trueNames), "{", "}")
	}
}

func TestAnyOrdersKeepTheLadderSound(t *testing.T) {
	for seed := range uint64(6) {
		f := brawl(t)
		g := dice.Seeded(seed)
		r := rand.New(rand.NewPCG(seed, 1))
		answerAll(f, &g, r)
		for step := 0; step < 120 && f.Phase == combat.Fighting; step++ {
			published := f.Skirmish
			before, _ := json.Marshal(published.State)
			f.Skirmish = published.Clone()
			o := anyOrder(f.Skirmish, r)
			if whole, _, err := f.CompleteOrder(o); err == nil {
				f.AttackOdds(whole)
			}
			if f.GiveOrder(o) == nil {
				answerAll(f, &g, r)
			}
			after, _ := json.Marshal(published.State)
			must.Equal(t, "the published skirmish", string(after), string(before))
			if f.Phase != combat.Fighting {
				break
			}
			if was := published.State; f.State.Round == was.Round {
				must.Hold(t, "the count never runs backwards", f.State.Count <= was.Count)
				acted := f.State.Turn <= len(was.Parties) && was.Parties[f.State.Turn-1].Acted
				must.Hold(t, "nobody acts twice", !acted || f.Party(f.State.Turn).Held)
			}
			must.Succeed(f.TB, f.Clone().GiveOrder(f.Proposal()))
			for _, p := range f.State.Parties {
				for _, id := range p.Engaged {
					must.Hold(t, p.Name+" is engaged both ways", slices.Contains(f.Party(id).Engaged, p.ID))
				}
			}
			for _, fighter := range f.State.Fighters {
				f.Losses(fighter)
				f.Tags(f.PartyOf(fighter))
			}
		}
		if f.Phase == combat.Fighting {
			f.playOut((*Skirmish).PlayOut, &g)
		}
		must.Equal(t, "the phase once played out", f.Phase, combat.Over)
	}
}
