package report

import (
	"slices"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/entity"
)

// noSide is the players' side of a battle or fight in which they have none.
const noSide = -1

// sideOfPlayers finds the players' side from the PCs on each side. It is the one with the most PCs whom they know of,
// unless hidden PCs make another side's larger. In doubt it is noSide, so that no side's figures are shown.
func (r redactor) sideOfPlayers(pcs [][]entity.ID) int {
	known := make([]int, len(pcs))
	for side, ids := range pcs {
		known[side] = len(slices.DeleteFunc(slices.Clone(ids), r.isHidden))
	}
	ours := slices.Index(known, slices.Max(known))
	for side, ids := range pcs {
		if side != ours && (known[side] == known[ours] || len(ids) > len(pcs[ours])) {
			return noSide
		}
	}
	return ours
}

// battleSide is the players' side of a battle: the one that the GM has named, or else the PCs'. It may be nil.
func (r redactor) battleSide(b *battle.Battle) *battle.Side {
	if b.Plan.PlayersSide != nil {
		return b.Plan.PlayersSide
	}
	pcs := make([][]entity.ID, battle.Defender+1)
	for _, h := range b.State.Heroes {
		if h.Player {
			pcs[h.Side] = append(pcs[h.Side], h.ID)
		}
	}
	if side := r.sideOfPlayers(pcs); side != noSide {
		return new(battle.Side(side))
	}
	return nil
}

// PlayersSide is the side of a battle whose figures the players see. It is nil if they see neither's.
func PlayersSide(c *campaign.Campaign, b *battle.Battle) *battle.Side {
	return newRedactor(c).battleSide(b)
}
