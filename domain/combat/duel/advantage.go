package duel

// Advantage is who holds the initiative advantage, and why.
type Advantage struct {
	Holder Side   `json:"holder,omitzero"`
	Why    string `json:"why,omitzero"`
}

// GiveAdvantage is the GM's word on who holds the advantage.
func (d *Duel) GiveAdvantage(s Side, why string) error {
	if err := d.requireStage(d.Fighting()); err != nil {
		return err
	}
	d.State.Advantage = &Advantage{Holder: s, Why: "the GM's ruling"}
	return d.logOverrule("The GM gives "+d.Fighter(s).Name+" the advantage.", nil, why)
}

// giveAdvantageTo hands the advantage to a side, if it does not hold it, and logs why.
func (a *action) giveAdvantageTo(s Side, why string) {
	if !a.holdsAdvantage(s) {
		a.State.Advantage = &Advantage{Holder: s, Why: why}
		if a.Told() {
			a.Log("%s takes the advantage: %s.", a.Fighter(s).Name, why)
		}
	}
}

// forfeitAdvantage takes the advantage from a side, if it holds it.
func (a *action) forfeitAdvantage(s Side, why string) {
	if a.holdsAdvantage(s) {
		a.giveAdvantageTo(s.Foe(), a.Fighter(s).Name+" "+why)
	}
}

func (d *Duel) holdsAdvantage(s Side) bool {
	return d.State.Advantage != nil && d.State.Advantage.Holder == s
}
