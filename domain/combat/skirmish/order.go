package skirmish

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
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
	// Overrule, if set, is the GM's note on setting a Bar aside.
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
		exerting: "Exert", bruising: "Only bruise", reckless: "Recklessly", fromBehind: "From behind", atARun: "At a run", downABank: "Down a bank",
		warded: "Magic wards the shock", peering: "Peer into the murk", secondEdge: "Second edge", Thrown: "Throw real dice",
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
	// Modified is set where the GM's own modifier counts.
	Modified bool
}

// Refusal is a refusal that the GM can overrule.
type Refusal string

func (b Refusal) Error() string { return string(b) }

// Complete fills in what an order leaves out, and gives its form. It refuses particulars that make no sense.
func (s *Skirmish) Complete(o Order) (Order, Form, error) {
	p, d := s.Party(o.Party), o.Deed.rule()
	switch {
	case p == nil || len(p.Members) == 0:
		return o, Form{}, errors.New("that party is not in the skirmish")
	case d == nil:
		_, err := entity.Find("deed", string(o.Deed), deeds, func(d deed) string { return string(d.id) })
		return o, Form{}, cmp.Or(err, errors.New("a deed is written in small letters"))
	case !s.offers(p, d):
		return o, Form{}, fmt.Errorf("%q is not open to %s now", d.label, p.Name)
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
	checks := []error{
		pick(&o.With, form.WithTitle, form.With), pick(&o.Choice, form.ChoiceTitle, form.Choices),
		entity.CheckRange(explain.Lower(cmp.Or(form.FigureTitle, "the figure")), o.Figure, -maxFigure, 10*maxFigure), entity.CheckRange("the modifier", o.Modifier, -maxFigure, maxFigure),
	}
	if (o.Target != 0 || form.TargetTitle != "") && !slices.Contains(form.Targets, o.Target) {
		checks = append(checks, fmt.Errorf("%s has no such target for %q", p.Name, d.label))
	}
	for _, f := range o.Flags {
		checks = append(checks, entity.CheckOneOf("a way to "+explain.Lower(d.label)+" now", f, form.Flags...))
	}
	return o, form, entity.FirstError(checks...)
}

// pick settles a value as one of some options, known by value or label.
func pick(value *string, title string, options []ask.Option) error {
	if len(options) == 0 && *value == "" && title == "" {
		return nil
	}
	for _, o := range options {
		if *value == "" || strings.EqualFold(*value, o.Value) || strings.EqualFold(*value, o.Label) {
			*value = o.Value
			return nil
		}
	}
	values := make([]string, len(options))
	for i, o := range options {
		values[i] = o.Label
	}
	return fmt.Errorf("%q is not a choice here: there is %s", *value, cmp.Or(explain.List(values, "and"), "none"))
}

// Barred says why a complete order cannot be carried out, or nothing if it can.
func (s *Skirmish) Barred(o Order) Refusal {
	p := s.Party(o.Party)
	if why := s.unable(p, o); why != "" {
		return Refusal(why)
	}
	return Refusal(s.unaffordable(p, s.Cost(o)))
}

func (s *Skirmish) unable(p *Party, o Order) string {
	d, f := o.Deed.rule(), s.Front(p)
	switch {
	case s.Cost(o) != Free && s.helpless(f) && o.Deed != EndTurn && (o.Deed != Cast || !s.up(f)):
		return f.Name + " is helpless"
	case p.Nerve == routed && !d.routed && s.Cost(o) != Free && s.Cost(o) != Reaction:
		return p.Name + " is routed, and can only flee or be rallied"
	case s.panicked(f) && !d.panicked && s.Cost(o) != Free && s.Cost(o) != Reaction:
		return "the horse has panicked, so " + f.Name + " can only try to control it or leap off"
	case p.Task != nil && !d.working && s.Cost(o) != Free && s.Cost(o) != Reaction:
		return p.Name + " is busy with an extended action: give it up first"
	case o.Has(exerting) && p.Exerted:
		return p.Name + " cannot exert again before the next turn"
	case d.bar != nil:
		return d.bar(s, p, o)
	}
	return ""
}

// Give gives an order, for Proceed to carry out.
func (s *Skirmish) Give(o Order) error {
	if err := s.expect(combat.Fighting); err != nil {
		return err
	}
	o, _, err := s.Complete(o)
	if err != nil {
		return err
	}
	if bar := s.Barred(o); bar != "" && o.Overrule == nil {
		return bar
	} else if bar == "" {
		o.Overrule = nil
	} else if err := entity.CheckText("the note", *o.Overrule); err != nil {
		return err
	}
	s.State.Order = &o
	return nil
}

func (a *action) perform(o Order) {
	p, d, cost := a.Party(o.Party), o.Deed.rule(), a.Cost(o)
	a.title = p.Name + ": " + explain.Lower(d.label)
	if o.Overrule != nil {
		a.Tell("Allowed by the GM, although %s", a.Barred(o))
	}
	ownTurn := a.spend(p, cost)
	if (cost == Action || cost == Extended) && !d.moves {
		p.Retries = 0
	}
	if d.open {
		a.contested(p, o)
	} else {
		d.do(a, p, o)
	}
	if a.nerves(); ownTurn {
		a.endTurn(p)
	}
}
