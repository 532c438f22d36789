package exchange

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"muster/domain/desk"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/rulebook"
)

// Proposal is what importing a source would do, line by line.
type Proposal struct {
	// Lines are characters and units, changes to the rules, or the tables of a whole campaign.
	Lines                              []importplan.Line
	Added, Updated, Unchanged, Skipped int
	NewArmies                          int
	// Remarks are about the source as a whole.
	Remarks []string
	// Replaces is set if a whole campaign would overwrite or remove what the open one has.
	Replaces bool
	// SettingsLost names the GM's own settings among that, as in "the house rules".
	SettingsLost []string
	// UsesKind and UsesArmy are set if those Options bear on any record.
	UsesKind, UsesArmy bool
	// HasAscendingAC is set if Options.NoConvert bears on any record.
	HasAscendingAC bool
	// IsOfSaga is set if the records are from Ars Magica, and so can be neither units nor creatures.
	IsOfSaga bool
	// LikeBestiary and LikeParty say where the records most likely belong, if that is not among the roster's NPCs and monsters.
	LikeBestiary, LikeParty bool

	source   *Source
	baseline importplan.Base
	// plan is set for characters and units, wholeCampaign for an exported campaign, and neither for house rules.
	plan          *importplan.Plan
	wholeCampaign *desk.CampaignImport
}

// Proposer works out a proposal. It may run on any goroutine, and tells progress how far it has come.
type Proposer func(ctx context.Context, progress func(done, all int)) (*Proposal, error)

// Propose takes what is needed from the desk, and returns the slow part.
func (s *Source) Propose(d *desk.Desk, o Options) Proposer {
	start := Proposal{source: s.clone(), baseline: d.ImportBase()}
	importer := d.ImportExporter()
	revision := d.History().Revision
	var book *rulebook.Book
	var bookErr error
	if s.House != "" {
		book, bookErr = d.Rulebook()
	}
	return func(ctx context.Context, progress func(done, all int)) (*Proposal, error) {
		p := start
		var err error
		switch {
		case bookErr != nil:
			err = bookErr
		case p.source.Campaign != nil:
			err = p.proposeCampaign(importer, revision)
		case p.source.House != "":
			err = p.proposeRules(book)
		default:
			err = p.proposeRecords(ctx, o, progress)
		}
		if err != nil {
			return nil, importError(p.source.Name, err)
		}
		return &p, nil
	}
}

func (p *Proposal) proposeRecords(ctx context.Context, o Options, progress func(done, all int)) error {
	tick := func(done, all int) error {
		progress(done, all)
		return ctx.Err()
	}
	records, err := p.source.Records(p.baseline.Rules, o, tick)
	if err != nil {
		return err
	}
	p.UsesKind = slices.ContainsFunc(records, func(r importplan.Record) bool { return r.TakesKind() })
	p.UsesArmy = slices.ContainsFunc(records, func(r importplan.Record) bool {
		return r.Origin != importplan.FromArmyRow && r.Text(importplan.Army) != ""
	})
	p.IsOfSaga = slices.ContainsFunc(records, func(r importplan.Record) bool { return r.Saga != nil })
	p.LikeBestiary = importplan.LookLikeBestiary(p.baseline, records)
	p.LikeParty = importplan.LookLikeParty(p.baseline, records)
	for i := range records {
		p.HasAscendingAC = p.HasAscendingAC || records[i].HasAscendingAC()
		if o.NoConvert {
			records[i].SetAsideAscendingAC()
		}
	}
	newPlan := importplan.NewPlan
	if o.Bestiary {
		newPlan = importplan.NewBestiaryPlan
	}
	p.plan, err = newPlan(p.baseline, records, o.AddAll, func(done int) error { return tick(done, len(records)) })
	if err != nil {
		return err
	}
	p.Lines = p.plan.Lines
	p.NewArmies = p.plan.NewArmies
	p.Remarks = p.source.allRemarks()
	p.countVerdicts()
	return nil
}

func (p *Proposal) countVerdicts() {
	tallies := map[importplan.Verdict]*int{
		importplan.Added: &p.Added, importplan.Updated: &p.Updated,
		importplan.Unchanged: &p.Unchanged, importplan.Skipped: &p.Skipped,
	}
	for _, line := range p.Lines {
		*tallies[line.Verdict]++
	}
}

const overwritesOwn = "this overwrites a change of your own"

func (p *Proposal) proposeRules(book *rulebook.Book) error {
	next, switches, err := book.WithHouseRules(p.source.House)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(switches)) {
		sw, err := p.baseline.Rules.Switch(name)
		if err != nil {
			return err
		}
		was := sw.Value
		sw.Value, err = sw.ParseValue(switches[name])
		if err != nil {
			return err
		}
		if sw.Value != was {
			line := importplan.Line{Verdict: importplan.Updated, Place: "Switches", Name: sw.Title, Reading: sw.Label()}
			if was != sw.Default {
				line.Warnings = []string{overwritesOwn}
			}
			p.Lines = append(p.Lines, line)
		}
	}
	own := book.Changes()
	for _, e := range next.ChangesSince(book) {
		line := importplan.Line{Verdict: importplan.Updated, Place: e.Topic.Chapter, Name: e.Title, Reading: next.Difference(e)}
		if slices.ContainsFunc(own, e.SameAs) {
			line.Warnings = []string{overwritesOwn}
		} else if e.Standard == nil {
			line.Verdict = importplan.Added
		}
		p.Lines = append(p.Lines, line)
	}
	p.countVerdicts()
	return nil
}

func (p *Proposal) proposeCampaign(importer desk.ImportExporter, revision int64) (err error) {
	p.wholeCampaign, err = importer.Unpack(p.source.Campaign)
	if err != nil {
		return err
	}
	// The rows were compared with the file, and the settings are about to be compared with the baseline.
	if p.wholeCampaign.Revision != revision {
		return desk.ErrMovedOn
	}
	p.SettingsLost = p.wholeCampaign.SettingsLost(p.baseline.Campaign.Settings)
	p.Replaces = p.wholeCampaign.ReplacesRows() || len(p.SettingsLost) > 0
	for _, t := range p.wholeCampaign.Counts {
		p.Added += t.Added
		p.Updated += t.Updated
		p.Unchanged += t.Unchanged
		line := importplan.Line{
			Verdict: importplan.Unchanged,
			Place:   "campaign",
			Name:    explain.Capital(strings.ReplaceAll(t.Table, "_", " ")),
			Reading: describeCounts(t.Added, t.Updated, t.Unchanged, 0),
		}
		switch {
		case t.Updated+t.Removed > 0:
			line.Verdict = importplan.Updated
		case t.Added > 0:
			line.Verdict = importplan.Added
		case t.Unchanged == 0:
			continue
		}
		if t.Removed > 0 {
			line.Warnings = []string{explain.Number(t.Removed) + " that the file lacks will be removed"}
		}
		if t.Table == "settings" && len(p.SettingsLost) > 0 {
			line.Warnings = []string{"the file's will take the place of your own: " + explain.List(p.SettingsLost, "and")}
		}
		p.Lines = append(p.Lines, line)
	}
	return nil
}

func describeCounts(added, updated, unchanged, skipped int) string {
	words := []string{"new", "changed", "the same", "skipped"}
	var parts []string
	for i, n := range []int{added, updated, unchanged, skipped} {
		if n > 0 {
			parts = append(parts, explain.Number(n)+" "+words[i])
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}

// Summary gives the counts in words: "4 new, 1 skipped; 2 new armies".
func (p *Proposal) Summary() string {
	summary := describeCounts(p.Added, p.Updated, p.Unchanged, p.Skipped)
	if p.NewArmies > 0 {
		summary += "; " + explain.Count(p.NewArmies, "new army", "new armies")
	}
	return summary
}

// Changes reports whether the import would change anything.
func (p *Proposal) Changes() bool { return p.Added+p.Updated > 0 || p.Replaces }

// HasUnits reports whether the import adds to or changes an army.
func (p *Proposal) HasUnits() bool { return p.plan != nil && len(p.plan.Units)+len(p.plan.Armies) > 0 }

// HasCreatures reports whether the import adds to or changes the bestiary.
func (p *Proposal) HasCreatures() bool { return p.plan != nil && len(p.plan.Creatures) > 0 }

// Check refuses a whole campaign, or house rules, that could not be imported. It changes nothing.
func (p *Proposal) Check(d *desk.Desk) (err error) {
	switch {
	case p.wholeCampaign != nil:
		err = d.CheckCampaignImport(p.wholeCampaign)
	case p.plan == nil:
		err = d.CheckRules(p.source.House)
	}
	return importError(p.source.Name, err)
}

// Apply makes the import, as one undo step and after a backup. If the campaign has changed
// since the proposal was made, the error is desk.ErrMovedOn.
func (p *Proposal) Apply(d *desk.Desk) error {
	switch {
	case p.wholeCampaign != nil:
		return importError(p.source.Name, d.ReplaceCampaign(p.source.Name, p.wholeCampaign))
	case p.plan == nil:
		return importError(p.source.Name, d.ImportRules(p.source.Name, p.source.House))
	}
	return importError(p.source.Name, d.Import(p.source.Name, p.baseline, p.plan))
}
