package main

import (
	"fmt"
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

func (c *rulesSetCmd) Run(s *session) error {
	if err := s.change(func() error { return s.SetSwitch(c.Switch, c.Value) }); err != nil {
		return err
	}
	sw, err := s.Rules().Switch(c.Switch)
	if err != nil {
		return err
	}
	return s.show(viewSwitch(sw))
}

type circumstanceView struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	AP    int    `json:"ap"`
}

func (v circumstanceView) row() string { return fmt.Sprintf("%s\t%+d\t%s", v.Name, v.AP, v.Label) }

type rulesListCmd struct {
	Table string `arg:"" enum:"switches,circumstances" help:"One of ${enum}."`
}

func (c *rulesListCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	r := s.Rules()
	if c.Table == "circumstances" {
		return s.show(listOf(r.Mass.Circumstances, func(c rules.Circumstance) circumstanceView { return circumstanceView{c.ID, c.Name, c.AP} }))
	}
	return s.show(listOf(r.Switches(), viewSwitch))
}
