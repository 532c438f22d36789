package skirmish

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
)

// The event of a deed that has no event of its own.
var acted = title("acted", "{actor}: {what}")

// The kinds of refusal, beside a Refusal and those of packages entity and combat.
var (
	ErrNotInSkirmish = errors.New("that party is not in the skirmish")
	ErrNotAllowed    = errors.New("the skirmish does not allow that")
)

// Order is one thing for a party to do. Its deed's Form says which particulars count, and what each is if left out.
type Order struct {
	Party  int    `json:"party,omitzero"`
	Deed   Deed   `json:"deed,omitzero"`
	Target int    `json:"target,omitzero"`
	With   string `json:"with,omitzero"`
	Choice string `json:"choice,omitzero"`
	Figure int    `json:"figure,omitzero"`
	// Modifier is the GM's own, on the deed's roll.
	Modifier int    `json:"modifier,omitzero"`
	Flags    []Flag `json:"flags,omitzero"`
	// Overrule, if set, is the GM's note on setting a Refusal aside.
	Overrule *string `json:"overrule,omitzero"`
}

// Flag is a way of carrying out an order.
type Flag string

// The flags.
const (
	exerting   Flag = "exert"
	bruising   Flag = "bruise"
	reckless   Flag = "reckless"
	fromBehind Flag = "behind"
	atARun     Flag = "run"
	downABank  Flag = "embankment"
	warded     Flag = "warded"
	peering    Flag = "peer"
	secondEdge Flag = "edge"
	// Thrown has the order's dice thrown at the table, whatever the campaign's setting.
	Thrown Flag = "thrown"
)

// Label is the flag as the GM reads it.
func (f Flag) Label() string {
	return map[Flag]string{
		exerting: "Exert", bruising: "Only bruise", reckless: "Recklessly", fromBehind: "From behind",
		atARun: "At a run", downABank: "Down a bank", warded: "Magic wards the shock",
		peering: "Peer into the murk", secondEdge: "Second edge", Thrown: "Throw real dice",
	}[f]
}

// Has reports whether the order has a flag.
func (o Order) Has(f Flag) bool { return slices.Contains(o.Flags, f) }

// Form is what a deed asks for. The first of each list is what an order gets that leaves it out.
type Form struct {
	// Targets are parties, where 0 is nobody.
	Targets       []int
	With, Choices []ask.Option
	// The titles name each particular. There is no figure without a FigureTitle.
	TargetTitle, WithTitle, ChoiceTitle, FigureTitle string
	Figure                                           int
	Flags                                            []Flag
	// HasModifier is set where the GM's own modifier counts.
	HasModifier bool
	// Advice says what the deed leaves to the GM.
	Advice string
}

// Refusal is the rules' reason for barring an order. The GM can overrule it.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// CompleteOrder fills in what an order leaves out, and gives its form. It refuses particulars that make no sense.
func (s *Skirmish) CompleteOrder(o Order) (Order, Form, error) {
	p := s.Party(o.Party)
	d := o.Deed.rule()
	switch {
	case p == nil || len(p.Members) == 0:
		return o, Form{}, ErrNotInSkirmish
	case d == nil:
		_, err := entity.Find("deed", string(o.Deed), deeds, func(d deed) string { return string(d.id) })
		return o, Form{}, cmp.Or(err, errors.New("a deed is written in small letters"))
	case !s.offers(p, d):
		return o, Form{}, entity.Refuse(ErrNotAllowed, "%q is not open to %s now", d.label, p.Name)
	}
	var form Form
	if d.form != nil {
		form = d.form(s, p, o)
	}
	form.Flags = append(form.Flags, Thrown)
	if o.Target == 0 && len(form.Targets) > 0 {
		o.Target = form.Targets[0]
	}
	o.Figure = cmp.Or(o.Figure, form.Figure)
	var badWith, badChoice error
	o.With, badWith = pick(o.With, form.WithTitle, form.With)
	o.Choice, badChoice = pick(o.Choice, form.ChoiceTitle, form.Choices)
	checks := []error{
		badWith, badChoice,
		entity.CheckRange(cmp.Or(explain.Lower(form.FigureTitle), "the figure"), o.Figure, -maxFigure, 10*maxFigure),
		entity.CheckRange("the modifier", o.Modifier, -maxFigure, maxFigure),
	}
	if (o.Target != 0 || form.TargetTitle != "") && !slices.Contains(form.Targets, o.Target) {
		checks = append(checks, entity.Refuse(entity.ErrNotOneOf, "%s has no such target for %q", p.Name, d.label))
	}
	for _, f := range o.Flags {
		checks = append(checks, entity.CheckOneOf("a way to "+explain.Lower(d.label)+" now", f, form.Flags...))
	}
	return o, form, entity.FirstError(checks...)
}

// pick gives the value of the option that some text names by value or label. Empty text names the first.
func pick(text, title string, options []ask.Option) (string, error) {
	if len(options) == 0 && text == "" && title == "" {
		return "", nil
	}
	var labels []string
	for _, o := range options {
		if text == "" || strings.EqualFold(text, o.Value) || strings.EqualFold(text, o.Label) {
			return o.Value, nil
		}
		labels = append(labels, o.Label)
	}
	choices := cmp.Or(explain.List(labels, "and"), "none")
	return text, entity.Refuse(entity.ErrNotOneOf, "%q is not a choice here: there is %s", text, choices)
}

// Barred says why a complete order cannot be carried out, or nothing if it can.
func (s *Skirmish) Barred(o Order) Refusal {
	p := s.Party(o.Party)
	if why := s.whyUnable(p, o); why != "" {
		return Refusal(why)
	}
	return Refusal(s.whyNoTime(p, s.Cost(o)))
}

// whyUnable says why a party is in no state to carry out an order, or nothing if it is.
func (s *Skirmish) whyUnable(p *Party, o Order) string {
	d := o.Deed.rule()
	f := s.Front(p)
	cost := s.Cost(o)
	takesTime := cost != Free && cost != Reaction
	switch {
	case cost != Free && s.helpless(f) && (o.Deed != Cast || !s.isUp(f)):
		return f.Name + " is helpless"
	case takesTime && p.Nerve == routed && !d.whileRouted:
		return p.Name + " is routed, and can only flee or be rallied"
	case takesTime && s.panicked(f) && !d.whilePanicked:
		return "the horse has panicked, so " + f.Name + " can only try to control it or leap off"
	case takesTime && p.Task != nil && !d.whileBusy:
		return p.Name + " is busy with an extended action: give it up first"
	case o.Has(exerting) && p.Exerted:
		return p.Name + " cannot exert again before the next turn"
	case d.bar != nil:
		return d.bar(s, p, o)
	}
	return ""
}

// GiveOrder gives an order, for Proceed to carry out.
func (s *Skirmish) GiveOrder(o Order) error {
	if err := s.expect(combat.Fighting); err != nil {
		return err
	}
	o, _, err := s.CompleteOrder(o)
	if err != nil {
		return err
	}
	switch bar := s.Barred(o); {
	case bar == "":
		o.Overrule = nil
	case o.Overrule == nil:
		return bar
	default:
		if err := entity.CheckText("the note", *o.Overrule); err != nil {
			return err
		}
	}
	s.State.Order = &o
	return nil
}

func (a *action) perform(o Order) {
	p := a.Party(o.Party)
	d := o.Deed.rule()
	cost := a.Cost(o)
	a.stir(p)
	if target := a.Party(o.Target); target != nil {
		a.stir(target)
	}
	if a.Told() {
		a.setTitle(acted.of(p).about(explain.Lower(d.label)))
	}
	if o.Overrule != nil {
		a.Log("Allowed by the GM, although %s", a.Barred(o))
	}
	ownTurn := a.spend(p, cost)
	if (cost == Action || cost == Extended) && !d.moves {
		p.Retries = 0
	}
	if d.interruptible {
		a.performInterruptible(p, o)
	} else {
		d.do(a, p, o)
	}
	a.checkGroups()
	if ownTurn {
		a.endTurn(p)
	}
}
