package persistence

import (
	"cmp"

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
	Setup    jsonColumn[duelSetup]
	State    jsonColumn[duel.State]
	Pending  jsonColumn[*ask.Pending]
	Replay   jsonColumn[combat.Replay[duel.Snapshot]]
	// OtherRuleSet is the OSRIC rules.
	OtherRuleSet *string
}

// duelSetup is a duel's set-up, with the id of any duelist who belongs to the duel, and so can have no foreign key.
type duelSetup struct {
	duel.Setup
	OwnFoes [2]entity.ID `json:"own_foes,omitzero"`
}

func (duelRow) TableName() string { return "duels" }

var duels = archiveOf(combat.SouthSeas,
	func(c *campaign.Change) *campaign.ArchiveChange[duel.Duel] { return &c.Duels },
	mapping[duel.Duel, duelRow]{
		toRow: func(tx session, d *duel.Duel) (duelRow, error) {
			hashes, err := tx.putFightRules(d.Rules)
			setup := duelSetup{Setup: d.Setup}
			var onRoster [2]*entity.ID
			for side, e := range d.Setup.Sides {
				if d.Setup.HasFoe(e.Character) {
					setup.OwnFoes[side] = e.Character
				} else {
					onRoster[side] = toForeignKey(e.Character)
				}
			}
			return duelRow{
				ID: d.ID, Name: d.Name, Date: d.Date, Stage: d.Stage, Listing: listingOf(d.Summary),
				RuleSet: hashes.duel, OtherRuleSet: hashes.osric,
				FirstID: onRoster[0], SecondID: onRoster[1],
				Setup: asJSON(setup), State: asJSON(d.State), Pending: asJSON(d.Pending), Replay: asJSON(d.Replay),
			}, err
		},
		fromRow: func(tx session, r duelRow) (*duel.Duel, error) {
			set, err := tx.getFightRules(fightRuleHashes{duel: r.RuleSet, osric: r.OtherRuleSet}, true)
			d := &duel.Duel{
				ID: r.ID, Name: r.Name, Date: r.Date, Stage: r.Stage, Rules: set, Setup: r.Setup.value.Setup, State: r.State.value,
				Pending: r.Pending.value, Replay: r.Replay.value,
			}
			d.Setup.Sides[0].Character = cmp.Or(fromForeignKey(r.FirstID), r.Setup.value.OwnFoes[0])
			d.Setup.Sides[1].Character = cmp.Or(fromForeignKey(r.SecondID), r.Setup.value.OwnFoes[1])
			return d, err
		},
	})
