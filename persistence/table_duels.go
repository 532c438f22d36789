package persistence

import (
	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/entity"
)

type duelRow struct {
	ID       entity.ID
	Name     string
	Date     string
	Stage    duel.Stage
	FirstID  *entity.ID
	SecondID *entity.ID
	Listing  jsonColumn[*listing]
	RuleSet  *string
	Setup    jsonColumn[duel.Setup]
	State    jsonColumn[duel.State]
	Pending  jsonColumn[*ask.Pending]
	Replay   jsonColumn[combat.Replay[duel.Snapshot]]
	// OtherRuleSet is the OSRIC rules.
	OtherRuleSet *string
}

func (duelRow) TableName() string { return "duels" }

var duels = archiveOf(combat.SouthSeas,
	func(c *campaign.Change) *campaign.ArchiveChange[duel.Duel] { return &c.Duels },
	mapping[duel.Duel, duelRow]{
		toRow: func(tx session, d *duel.Duel) (duelRow, error) {
			hashes, err := tx.putFightRules(d.Rules)
			return duelRow{
				ID: d.ID, Name: d.Name, Date: d.Date, Stage: d.Stage, Listing: listingOf(d.Summary),
				RuleSet: hashes.duel, OtherRuleSet: hashes.osric,
				FirstID: toForeignKey(d.Setup.Sides[0].Character), SecondID: toForeignKey(d.Setup.Sides[1].Character),
				Setup: asJSON(d.Setup), State: asJSON(d.State), Pending: asJSON(d.Pending), Replay: asJSON(d.Replay),
			}, err
		},
		fromRow: func(tx session, r duelRow) (*duel.Duel, error) {
			set, err := tx.getFightRules(fightRuleHashes{duel: r.RuleSet, osric: r.OtherRuleSet}, true)
			d := &duel.Duel{
				ID: r.ID, Name: r.Name, Date: r.Date, Stage: r.Stage, Rules: set, Setup: r.Setup.value, State: r.State.value,
				Pending: r.Pending.value, Replay: r.Replay.value,
			}
			d.Setup.Sides[0].Character = fromForeignKey(r.FirstID)
			d.Setup.Sides[1].Character = fromForeignKey(r.SecondID)
			return d, err
		},
	})
