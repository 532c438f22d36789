package desk

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// ImportExporter is the part of a Store that carries a whole campaign out and in.
type ImportExporter interface {
	// Export writes the campaign, without its history, as JSON.
	Export() ([]byte, error)
	// Unpack reads such JSON, and writes nothing. It may be called from any goroutine.
	Unpack(data []byte) (*CampaignImport, error)
}

// CampaignImport is an exported campaign, as the change that makes the open one equal to it.
type CampaignImport struct {
	Change campaign.Change
	// Revision is the open campaign's when the two were compared.
	Revision int64
	LastID   entity.ID
	Counts   []TableCounts
}

// TableCounts counts what an import does to the rows of one table.
type TableCounts struct {
	Table                              string
	Added, Updated, Unchanged, Removed int
}

// SettingsLost names the settings of the GM's own that would be changed or taken away.
func (i *CampaignImport) SettingsLost(own *campaign.Settings) []string {
	if len(i.Change.Settings.Put) == 0 {
		return nil
	}
	return own.LostTo(i.Change.Settings.Put[0])
}

// ReplacesRows reports whether anything but the settings would be overwritten or removed.
func (i *CampaignImport) ReplacesRows() bool {
	return slices.ContainsFunc(i.Counts, func(t TableCounts) bool { return t.Table != "settings" && t.Updated+t.Removed > 0 })
}

// foes lists those who belong to the imported fights. They have ids, but no rows.
func (i *CampaignImport) foes() (foes []d20.Foe) {
	for _, m := range i.Change.Melees.Put {
		foes = append(foes, m.Setup.Foes...)
	}
	for _, d := range i.Change.Duels.Put {
		foes = append(foes, d.Setup.Foes...)
	}
	return foes
}

// ImportExporter exports the campaign as saved, and reads such exports.
func (d *Desk) ImportExporter() ImportExporter { return d.store }

// CheckCampaignImport refuses an exported campaign whose rules, sheets or armies are unsound.
func (d *Desk) CheckCampaignImport(imported *CampaignImport) error {
	_, err := d.stateAfterImport(imported)
	return err
}

func (d *Desk) stateAfterImport(imported *CampaignImport) (next state, err error) {
	if imported.Revision != d.history.Revision {
		return next, ErrMovedOn
	}
	next = d.saved
	next.Apply(imported.Change)
	if err := next.Settings.Calendar.Check(); err != nil {
		return next, fmt.Errorf("its calendar is unsound: %w", err)
	}
	for _, e := range next.Settings.Events {
		if err := e.Check(); err != nil {
			return next, fmt.Errorf("its event %q is unsound: %w", e.Text, err)
		}
	}
	next.rules, err = d.rulesFor(next.Settings)
	if err != nil {
		return next, err
	}
	// The file may have been edited, so its words are tidied as typed ones are. Any fault is reported below.
	for _, c := range imported.Change.Characters.Put {
		_ = c.Normalise(next.rules)
	}
	for _, a := range imported.Change.Armies.Put {
		_ = a.Normalise()
	}
	for _, u := range imported.Change.Units.Put {
		_ = u.Normalise(next.rules)
	}
	for _, c := range imported.Change.Creatures.Put {
		_ = c.Normalise(next.rules)
	}
	return next, entity.FirstError(
		next.checkCreatureNames(),
		next.checkLinks(),
		next.checkAgainstRules(),
		entity.CheckOneOf("the dice mode", next.Settings.DiceMode, ask.Modes()...),
		checkUniqueNames("character", next.Characters.All(), func(c *roster.Character) string { return c.Name }),
		checkUniqueNames("army", next.Armies.All(), func(a *army.Army) string { return a.Name }))
}

// checkLinks names the broken references that an edit to an export is likeliest to leave. The store refuses any other.
func (s *state) checkLinks() error {
	for _, u := range s.Units.All() {
		if s.Armies.Get(u.Army) == nil {
			return fmt.Errorf("the unit %s belongs to army %d, which is not there", u.Name, u.Army)
		}
	}
	for _, a := range s.Armies.All() {
		if a.Leader != 0 && s.Characters.Get(a.Leader) == nil {
			return fmt.Errorf("%s is led by character %d, who is not there", a.Name, a.Leader)
		}
		if a.Pay.Paymaster != 0 && s.Characters.Get(a.Pay.Paymaster) == nil {
			return fmt.Errorf("%s is paid by character %d, who is not there", a.Name, a.Pay.Paymaster)
		}
	}
	for _, b := range s.Battles.Loaded().All() {
		for _, entrant := range b.Plan.Entrants {
			if b.Phase != battle.Closed && s.Characters.Get(entrant.Character) == nil {
				return fmt.Errorf("the battle %s has character %d, who is not there", b.Name, entrant.Character)
			}
		}
	}
	return nil
}

func checkUniqueNames[T any](what string, things []*T, name func(*T) string) error {
	seen := make(map[string]bool, len(things))
	for _, thing := range things {
		folded := entity.Fold(name(thing))
		if seen[folded] {
			return fmt.Errorf("more than one %s is called %s", what, name(thing))
		}
		seen[folded] = true
	}
	return nil
}

// ReplaceCampaign makes the campaign equal to an exported one, as one step and after a backup.
func (d *Desk) ReplaceCampaign(source string, imported *CampaignImport) error {
	return d.commit(func(tx *draft) (_ string, err error) {
		tx.state, err = d.stateAfterImport(imported)
		if err != nil {
			return "", err
		}
		tx.logs = imported.Change.Logs
		tx.verbatim = true
		tx.LastID = max(tx.LastID, imported.LastID)
		for _, foe := range imported.foes() {
			tx.LastID = max(tx.LastID, foe.ID)
		}
		if !slices.ContainsFunc(imported.Counts, func(t TableCounts) bool { return t.Added+t.Updated+t.Removed > 0 }) {
			return "", nil
		}
		return "Import " + source, d.Backup("import")
	})
}
