package importplan

import (
	"cmp"
	"fmt"
	"reflect"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

// planSagaSheet gives a character the record's saga sheet. Their wounds and their horse stay as they are.
func (p *planner) planSagaSheet(line *Line, record *Record) error {
	sheet := new(saga.Sheet)
	var old *saga.Sheet
	if c := p.characters[entity.Fold(line.Name)]; c != nil {
		old = p.campaign.SagaSheets.Get(c.ID)
	}
	if old != nil {
		sheet = old.Clone()
	}
	horse := sheet.Horse
	sheet.Profile = record.Saga.Clone()
	sheet.Horse = cmp.Or(sheet.Horse, horse)
	if err := sheet.Normalise(p.rules.Saga); err != nil {
		return err
	}
	if err := p.planCharacter(line, record); err != nil {
		return err
	}
	// What the record lacks of the other games' figures is nothing to warn of.
	line.Warnings = line.Warnings[:min(len(line.Warnings), len(record.Warnings))]
	body := sheet.Body(p.rules.Saga, line.Name, false)
	line.Reading = fmt.Sprintf("Saga sheet: Soak %s, Encumbrance %d; %s",
		explain.Signed(body.Soak("").Total()), body.Encumbrance().Total(), body.Line(body.UsualArms()))
	if old != nil && reflect.DeepEqual(sheet.Profile, old.Profile) {
		return nil
	}
	if line.Verdict == Unchanged {
		line.Verdict = Updated
	}
	sheet.Character = p.characters[entity.Fold(line.Name)].ID
	p.SagaSheets = append(p.SagaSheets, sheet)
	return nil
}
