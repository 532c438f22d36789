package exchange

import (
	"errors"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/importplan"
	"muster/domain/statblock"
)

// PlanFoes reads pasted stat blocks as characters to be added afresh, whoever is on the roster already.
func PlanFoes(d *desk.Desk, text string) (*importplan.Plan, error) {
	if len(text) > statblock.MaxLength {
		return nil, errors.New("that is more than a few stat blocks: import it from the Exchange menu")
	}
	blocks, err := statblock.Split(cleanText(text))
	if err != nil {
		return nil, errors.New(`that is not a stat block, such as "4 Orcs: AC 6; HD 1; hp 5 each; D 1-8"`)
	}
	records, err := (&Source{blocks: blocks}).Records(d.Rules(), Options{}, nil)
	if err != nil {
		return nil, err
	}
	return importplan.NewPlan(importplan.Base{Campaign: new(campaign.Campaign), Rules: d.Rules()}, records, true, nil)
}
