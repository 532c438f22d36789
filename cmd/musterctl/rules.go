package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/rules"
)

type rulesCmd struct {
	Set  rulesSetCmd  `cmd:"" help:"Set a switch. Fights that have begun keep the old value."`
	List rulesListCmd `cmd:"" help:"List a table of the rules."`
}

type switchView struct {
	Name    string   `json:"name"`
	Value   string   `json:"value"`
	Default string   `json:"default"`
	Choices []string `json:"choices"`
}

func viewSwitch(sw rules.Switch) switchView {
	v := switchView{Name: sw.Name, Value: sw.Value, Default: sw.Default, Choices: []string{}}
	for _, c := range sw.Choices {
		v.Choices = append(v.Choices, c.Value)
	}
	return v
}

func (v switchView) row() string {
	return fmt.Sprintf("%s\t%s\t%s", v.Name, v.Value, strings.Join(v.Choices, " | "))
}

func (v switchView) lines() []string { return []string{v.Name + " = " + v.Value} }

type rulesSetCmd struct {
	Switch string `arg:""`
	Value  string `arg:""`
}

func (c *rulesSetCmd) Change(s *session) error { return s.SetSwitch(c.Switch, c.Value) }

func (c *rulesSetCmd) Show(s *session) error {
	sw, err := s.Rules().Switch(c.Switch)
	if err != nil {
		return err
	}
	return s.print(viewSwitch(sw))
}

type circumstanceView struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	AP    int    `json:"ap"`
}

func (v circumstanceView) row() string { return fmt.Sprintf("%s\t%+d\t%s", v.Name, v.AP, v.Label) }

type rulesListCmd struct {
	Table string `arg:"" enum:"switches,circumstances,passes,techniques,styles,weapons" help:"One of ${enum}."`
}

func (c *rulesListCmd) Show(s *session) error {
	r := s.Rules()
	switch c.Table {
	case "circumstances":
		return s.print(listOf(r.Mass.Circumstances, func(c rules.Circumstance) circumstanceView {
			return circumstanceView{c.ID, c.Name, c.AP}
		}))
	case "passes":
		return s.print(listOf(r.Fencing.Passes, func(p rules.Pass) subjectView {
			return subjectView{Name: p.Name, School: p.School, Tier: p.Tier, Effect: p.Effect}
		}))
	case "techniques":
		return s.print(listOf(r.KungFu.Techniques, func(t rules.Technique) subjectView {
			return subjectView{Name: t.Name, Chamber: t.Chamber, Effect: t.Effect}
		}))
	case "styles":
		return s.print(listOf(r.Fencing.Styles, func(style rules.Style) subjectView {
			return subjectView{Name: style.Name, Effect: style.Effect}
		}))
	case "weapons":
		return s.print(listOf(r.Weapons.Weapons, func(w rules.Weapon) weaponView {
			return weaponView{w.Name, w.Size, w.Type, w.Speed, w.Damage.String()}
		}))
	}
	return s.print(listOf(r.Switches(), viewSwitch))
}

type subjectView struct {
	Name    string `json:"name"`
	School  string `json:"school,omitempty"`
	Tier    int    `json:"tier,omitempty"`
	Chamber int    `json:"chamber,omitempty"`
	Effect  string `json:"effect"`
}

func (v subjectView) row() string {
	switch {
	case v.Tier > 0:
		return fmt.Sprintf("%s\t%s %d\t%s", v.Name, v.School, v.Tier, v.Effect)
	case v.Chamber > 0:
		return fmt.Sprintf("%s\tchamber %d\t%s", v.Name, v.Chamber, v.Effect)
	}
	return v.Name + "\t" + v.Effect
}

type weaponView struct {
	Name   string `json:"name"`
	Size   string `json:"size"`
	Type   string `json:"type"`
	Speed  int    `json:"speed"`
	Damage string `json:"damage"`
}

func (v weaponView) row() string {
	return fmt.Sprintf("%s\tsize %s\t%s\tspeed %d\t%s", v.Name, v.Size, v.Type, v.Speed, v.Damage)
}

// warnOfRuleFaults names once, on standard error, each figure of the campaign's rules that is out of bounds.
func (s *session) warnOfRuleFaults() {
	if s.File == nil {
		return
	}
	var told []rules.Fault
	for _, found := range s.RuleFaults() {
		lines := []string{found.Headline()}
		for _, fault := range found.Faults {
			if !slices.ContainsFunc(told, fault.SameAs) {
				lines = append(lines, fault.Describe())
				told = append(told, fault)
			}
		}
		if found.Fight == nil {
			lines = append(lines, "To mend: export -o rules.toml, correct that file, and import it; or use the window's Rules page.")
		}
		_, _ = fmt.Fprintln(s.errOut, "musterctl: warning:", strings.Join(lines, "\n  ")) // there is nowhere else to report to
	}
}
