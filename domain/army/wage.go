package army

import "muster/domain/rules"

// PaidAs is the troop type whose wage the unit's men draw: their own, unless they have since mounted or dismounted,
// or else the one that their kit is most like.
func (u *Unit) PaidAs(r *rules.Troops) rules.TroopType {
	mounted := u.Mount != ""
	if u.Troop != "" {
		own, err := r.Type(u.Troop)
		if err == nil && mounted == (own.Steed != "") {
			return own
		}
	}
	like := r.PaidAs.Other
	switch {
	case mounted && u.Missile:
		like = r.PaidAs.MountedMissile
	case u.Mount == "light":
		like = r.PaidAs.LightMount
	case mounted:
		like = r.PaidAs.OtherMount
	case u.Missile:
		like = r.PaidAs.Missile
	case u.Polearm || u.Armour == "armoured" || u.Armour == "heavy":
		like = r.PaidAs.Armoured
	}
	// The rules are refused unless each of these names a troop type.
	troop, _ := r.Type(like)
	return troop
}
