package rostertab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

func (s *sheet) tick(label, what string, at func(*roster.Character) *bool) *widgets.Tick {
	problem := s.problem
	tick := widgets.NewTick(label, func(on bool) { s.arm(problem, what, func(c *roster.Character) { *at(c) = on }) })
	s.on(func(c *roster.Character) { tick.Bind(*at(c)) })
	return tick
}

// body is the finer points of a creature and its kit, which only some rules ask after.
func (s *sheet) body() []fyne.CanvasObject {
	problem := s.problem
	sizes := []widgets.Option[string]{{Value: "S", Label: "Small"}, {Value: "", Label: "Medium"}, {Value: "L", Label: "Large"}, {Value: "H", Label: "Huge"}, {Value: "G", Label: "Gargantuan"}}
	horses := widgets.WithNone("On foot", widgets.OptionsOf(s.env.Rules().OSRIC.Mounts, func(h rules.Horse) (string, string) { return h.ID, h.Name }))
	weight := widgets.OptionalField(problem, func(n *int) error {
		return s.change("the weight", func(c *roster.Character) { c.Arms.Weight = *cmp.Or(n, new(0)) })
	})
	natures := widgets.Grid(3)
	for _, nature := range rules.Natures() {
		tick := widgets.NewTick(nature.Label(), func(on bool) {
			problem.Report(s.change("the nature", func(c *roster.Character) {
				if c.Arms.Natures = slices.DeleteFunc(c.Arms.Natures, func(n rules.Nature) bool { return n == nature }); on {
					c.Arms.Natures = append(c.Arms.Natures, nature)
				}
			}))
		})
		s.on(func(c *roster.Character) { tick.Bind(slices.Contains(c.Arms.Natures, nature)) })
		natures.Add(tick)
	}
	natural := s.text("the natural attacks", func(c *roster.Character) string {
		var attacks []string
		for _, d := range c.Arms.Natural {
			attacks = append(attacks, d.String())
		}
		return strings.Join(attacks, "/")
	}, func(c *roster.Character, text string) (err error) {
		if c.Arms.Natural = nil; strings.TrimSpace(text) != "" {
			c.Arms.Natural, err = importplan.ReadDamage(text)
		}
		return err
	}).Hinted("Such as 1d3/1d3/2d4")
	also := s.text("the other classes", func(c *roster.Character) string { return c.Arms.AlsoClass },
		func(c *roster.Character, text string) error { c.Arms.AlsoClass = entity.Tidy(text); return nil }).Hinted("Such as thief 4")
	buckler := s.tick("Only the boss is left", "the shield", func(c *roster.Character) *bool { return &c.Arms.Buckler })
	s.on(func(c *roster.Character) {
		var typed *int
		if c.Arms.Weight != 0 {
			typed = &c.Arms.Weight
		}
		weight.BindOptional(c.ID, typed, strconv.Itoa(s.env.Rules().OSRIC.Weight[cmp.Or(c.Arms.Size, "M")]))
		widgets.ShowIf(c.Shield && c.Arms.Boss, buckler)
	})
	return []fyne.CanvasObject{
		widgets.Even(
			widgets.Labelled("Weapon's magic plus", s.number("the weapon's plus", func(c *roster.Character) *int { return &c.Arms.Plus }, nil)),
			widgets.Labelled("Shield's magic plus", s.number("the shield's plus", func(c *roster.Character) *int { return &c.Arms.ShieldPlus }, nil)),
			widgets.Labelled("Shield size", choose(s, "the shield", sizes[:3], func(c *roster.Character) *string { return &c.Arms.ShieldSize })),
			widgets.Labelled("Rides", choose(s, "the mount", horses, func(c *roster.Character) *string { return &c.Arms.Mount }))),
		widgets.Grid(3,
			s.tick("Helm", "the helm", func(c *roster.Character) *bool { return &c.Arms.Helm }),
			s.tick("Silvered weapon", "the weapon", func(c *roster.Character) *bool { return &c.Arms.Silver }),
			s.tick("Encumbered", "the load", func(c *roster.Character) *bool { return &c.Arms.Encumbered }),
			s.tick("Shield has an iron boss", "the shield", func(c *roster.Character) *bool { return &c.Arms.Boss }), buckler),
		widgets.Columns{120, 80, widgets.Rest, 120}.Row(
			widgets.Labelled("Body size", choose(s, "the size", sizes, func(c *roster.Character) *string { return &c.Arms.Size })),
			widgets.Labelled("Weight, lb", weight), widgets.Labelled("Claws, teeth and the like", natural), widgets.Labelled("Other classes", also)),
		natures,
	}
}
