package school

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Offer is a way for an idle pupil to get to work today, which no rule bars.
type Offer struct {
	Label   string
	Request Request
	Price
}

// Price is what a request would take from a pupil today.
type Price struct {
	Dues, Fee int
	// Slots names the proficiencies that free slots would go on.
	Slots []string
	// Debt is what the pupil would then owe, if the request takes more gold than they have.
	Debt int
}

// Gold is the dues and the fee together.
func (c Price) Gold() int { return c.Dues + c.Fee }

// Affordable reports whether the pupil can pay it from their purse.
func (c Price) Affordable() bool { return c.Debt == 0 }

// String writes the price: "100 gp in dues, a fee of 200 gp and a slot for tumbling". It is empty if there is none.
func (c Price) String() string {
	var parts []string
	if c.Dues > 0 {
		parts = append(parts, explain.Number(c.Dues)+" gp in dues")
	}
	if c.Fee > 0 {
		parts = append(parts, "a fee of "+explain.Number(c.Fee)+" gp")
	}
	for _, proficiency := range c.Slots {
		parts = append(parts, "a slot for "+proficiency)
	}
	return explain.List(parts, "and")
}

// PriceOf says what a request would take, if any entry test were passed and any bar overruled.
// A request that would fail all the same takes nothing.
func (p *Pupil) PriceOf(r Request) Price {
	r.Test = ""
	r.Overrule = new("")
	price, _ := p.TryOut(r)
	return price
}

// TryOut carries out a request on a copy of the pupil, with dice of its own, and says what it took.
func (p *Pupil) TryOut(r Request) (price Price, err error) {
	trial := p.copy()
	if err := trial.Do(r, nil, ask.Resume(nil, ask.Source{Dice: new(dice.Seeded(0))})); err != nil {
		return price, err
	}
	for _, e := range trial.Logged {
		switch {
		case e.Kind == chronicle.Dues:
			price.Dues -= e.Gold
		case e.Kind == chronicle.Fee:
			price.Fee -= e.Gold
		case SlotSpentIn(&e) != "":
			price.Slots = append(price.Slots, SlotSpentIn(&e))
		}
	}
	if price.Gold() > 0 {
		price.Debt = max(-trial.Sheet.Gold, 0)
	}
	return price, nil
}

// Offers lists how the pupil could get to work today, the likeliest first. If there is no way, the error says why.
func (p *Pupil) Offers() ([]Offer, error) { return p.offersUntil(func(Offer) bool { return false }) }

// CannotPay is the error for a pupil who has offers, but the gold for none. Least is the price of the cheapest.
type CannotPay struct{ Least int }

func (c CannotPay) Error() string {
	return "cannot pay the " + explain.Number(c.Least) + " gp that a course takes"
}

// Proposal is what Muster would have the pupil do today: the first offer that leaves no debt. If there is none, the error says why.
func (p *Pupil) Proposal() (Offer, error) {
	offers, err := p.offersUntil(Offer.Affordable)
	if err != nil {
		return Offer{}, err
	}
	if last := offers[len(offers)-1]; last.Affordable() {
		return last, nil
	}
	cheapest := slices.MinFunc(offers, func(a, b Offer) int { return a.Gold() - b.Gold() })
	return Offer{}, CannotPay{Least: cheapest.Gold()}
}

// offersUntil lists the offers as far as the first that is good enough.
func (p *Pupil) offersUntil(goodEnough func(Offer) bool) (offers []Offer, err error) {
	if err := p.checkCanTrain(); err != nil {
		return nil, err
	}
	if busy := p.busyRefusals(); busy != nil {
		return nil, busy
	}
	var firstRefusal error
	for _, offer := range slices.Concat(p.unfinishedOffers(), p.newOffers()) {
		offer.Request.Character = p.Character
		offer.Price, err = p.TryOut(offer.Request)
		if err != nil {
			firstRefusal = entity.FirstError(firstRefusal, err)
			continue
		}
		offers = append(offers, offer)
		if goodEnough(offer) {
			break
		}
	}
	if len(offers) > 0 {
		return offers, nil
	}
	return nil, entity.FirstError(firstRefusal, entity.Refuse(ErrNotApplicable, "nothing is open to %s", p.Sheet.Name))
}

// unfinishedOffers are the paused courses, and then the lapsed techniques.
func (p *Pupil) unfinishedOffers() []Offer {
	var paused, lapsed []Offer
	for _, s := range p.Studies {
		begin := Request{Act: Begin, Subject: s.Name}
		if s.Paused() {
			paused = append(paused, Offer{Label: "Resume " + s.Name, Request: begin})
		} else if s.State == Lapsed {
			lapsed = append(lapsed, Offer{Label: "Retrain " + s.Name, Request: begin})
		}
	}
	return append(paused, lapsed...)
}

// newOffers are the passes and techniques to try for. Kung-fu comes first for those who have no school.
func (p *Pupil) newOffers() []Offer {
	if !p.Games.Plays(combat.SouthSeas) {
		return p.techniqueOffers()
	}
	if p.School == "" {
		return append(p.techniqueOffers(), p.schoolOffers()...)
	}
	return append(p.passOffers(), p.techniqueOffers()...)
}

// schoolOffers has first the schools whose demands the pupil meets, then those that ask nothing, then the rest.
func (p *Pupil) schoolOffers() (offers []Offer) {
	distance := func(s rules.School) int {
		switch {
		case !p.admittedBy(s):
			return 2
		case EntryRequirement(s) == "":
			return 1
		}
		return 0
	}
	schools := slices.Clone(p.Rules.Fencing.Schools)
	slices.SortStableFunc(schools, func(a, b rules.School) int { return distance(a) - distance(b) })
	for _, s := range schools {
		label := fmt.Sprintf("Join %s; the master rolls a %s", s.Name, p.Rules.Fencing.Tier(1).Name)
		offers = append(offers, Offer{Label: label, Request: Request{Act: Begin, School: s.Name, Tier: 1, SpendSlots: true}})
	}
	return offers
}

// passOffers has any free first pass, then the master's roll from the highest tier down, then each pass by name.
func (p *Pupil) passOffers() (offers []Offer) {
	f := p.Rules.Fencing
	if p.CanStartWith(Pass) {
		offers = append(offers, Offer{Label: "Roll the free starting pass", Request: Request{Act: StartWith, SpendSlots: true}})
	}
	for tier := len(f.Tiers); tier >= 1; tier-- {
		roll := Request{Act: Begin, Tier: tier, SpendSlots: true}
		if len(p.ladderRefusals(tier)) == 0 {
			offers = append(offers, Offer{Label: "The master rolls a " + f.Tier(tier).Name, Request: roll})
		}
	}
	for _, s := range Subjects(p.Rules) {
		if s.Kind == Pass && s.School == p.School && p.Study(s.Name) == nil {
			label := fmt.Sprintf("%s (%s)", s.Name, f.Tier(s.Tier).Name)
			offers = append(offers, Offer{Label: label, Request: Request{Act: Begin, Subject: s.Name, SpendSlots: true}})
		}
	}
	return offers
}

func (p *Pupil) techniqueOffers() (offers []Offer) {
	if !p.DoesKungFu() || !p.Games.Plays(combat.OSRIC) {
		return nil
	}
	for _, s := range p.OpenSubjects(Technique) {
		label := fmt.Sprintf("%s (%s, %s)", s.Name, explain.Lower(s.About), p.courseLength(s))
		offers = append(offers, Offer{Label: label, Request: Request{Act: Begin, Subject: s.Name}})
	}
	return offers
}
