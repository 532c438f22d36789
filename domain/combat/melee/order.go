package melee

import (
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Move is a kind of thing that a fighter can do on their turn.
type Move string

// The moves. Those that take an Item say so.
const (
	Attack    Move = "attack"
	Pummel    Move = "pummel"
	Hurl      Move = "hurl"
	Charge    Move = "charge"
	Brace     Move = "brace"
	Topple    Move = "topple"
	Unhorse   Move = "unhorse"
	Grapple   Move = "grapple"
	Takedown  Move = "takedown"
	Shove     Move = "shove"
	Choke     Move = "choke"
	BreakFree Move = "break-free"
	letGo     Move = "release"
	Stand     Move = "stand"
	Descend   Move = "descend"
	Wait      Move = "wait"
	Pass      Move = "pass"
	// Technique takes the technique's name, Lob a grenade's, Wield a weapon's or none, and Aid a fighter's.
	Technique Move = "technique"
	Lob       Move = "lob"
	Boulder   Move = "boulder"
	Wield     Move = "wield"
	Aid       Move = "aid"
	// Cast takes a spell's name, as does SpellAttack, which is a further attack with one. Wake takes a fighter's.
	Cast        Move = "cast"
	SpellAttack Move = "spell-attack"
	TurnUndead  Move = "turn-undead"
	Slay        Move = "slay"
	Bind        Move = "bind"
	Wake        Move = "wake"

	// The rest belong to the South Seas. Stunt takes a d20.Stunt. Each form of attack and each defence in package d20 is a move too.
	Stunt        Move = "stunt"
	ShieldPunch  Move = "shield-punch"
	ClimbBack    Move = "climb-back"
	PullOffCloak Move = "pull-off-cloak"
)

// IsPlainAttack reports whether the move is one that can be a called shot, or name a pass.
func (m Move) IsPlainAttack() bool { return m == Attack || m == Pummel || m == Hurl }

// The conditions that a rule knows by name.
const (
	prone    = "prone"
	afraid   = "afraid"
	unhorsed = "unhorsed"
	braced   = "braced"
	inFire   = "in-fire"
)

// Order is what the fighter whose turn it is does.
type Order struct {
	Move   Move      `json:"move,omitzero"`
	Item   string    `json:"item,omitzero"`
	Target entity.ID `json:"target,omitzero"`
	Circumstances
	// Called is the location of a called shot. Pass is the one pass to make if the roll opens it, or d20.NoPass.
	Called string `json:"called,omitzero"`
	Pass   string `json:"pass,omitzero"`
	// Details are what the GM says of a stunt.
	Details d20.StuntDetails `json:"details,omitzero"`
	// WeakSpot is a step onto a weak part of a rotten bridge.
	WeakSpot bool `json:"weak_spot,omitzero"`
	// Near are those within a splash of the target, or under the same heavy object.
	Near []entity.ID `json:"near,omitzero"`
	// Feet is how far a foe or a boulder drops, Stones a boulder's weight, and Turns how long a Lingering Death takes.
	Feet   int `json:"feet,omitzero"`
	Stones int `json:"stones,omitzero"`
	Turns  int `json:"turns,omitzero"`
	// Targets are those of a spell or a turning. With none, Muster takes the likeliest.
	Targets []entity.ID `json:"targets,omitzero"`
	// Overruled allows a spell for which there is no slot, or a second turning.
	Overruled bool `json:"overruled,omitzero"`
}

// Circumstances are what the GM says of an attack, there being no map.
type Circumstances struct {
	Rear    bool `json:"rear,omitzero"`
	Unseen  bool `json:"unseen,omitzero"`
	Fleeing bool `json:"fleeing,omitzero"`
	Moving  bool `json:"moving,omitzero"`
	// InReach overrules whatever ranks, height or a withdrawal say of the foe being out of reach.
	InReach bool `json:"in_reach,omitzero"`
	// Lethal makes all of an unarmed blow's damage real, and Subdue half of a weapon's subdual.
	Lethal bool `json:"lethal,omitzero"`
	Subdue bool `json:"subdue,omitzero"`
	// Cover is in per cent, and Range counts the steps past short.
	Cover int `json:"cover,omitzero"`
	Range int `json:"range,omitzero"`
	Bonus int `json:"bonus,omitzero"`
	// Thrown has this order's dice thrown at the table, whatever the campaign's setting.
	Thrown bool `json:"thrown,omitzero"`
}

// Choice is one thing in a fighter's list of actions.
type Choice struct {
	Move        Move
	Item, Label string
	// Note says in a few words what it does, and Bar why it cannot be done now.
	Note, Bar string
	// Roll is its attack roll, if it has one, and Chance how likely that is to hit.
	Roll   *d20.Attack
	Chance float64
	// Wrestling are the dice that must come to more than Beat after a hit, if there are any.
	Wrestling dice.Expr
	Beat      int
	// Overrulable is set if an order that is Overruled would lift the Bar.
	Overrulable bool
	// Spell is set for a casting. Targets are those that Muster proposes, and MostTargets, unless 0, as many as it can have.
	Spell       *roster.KnownSpell
	Targets     []entity.ID
	MostTargets int
	// Worth is what Muster takes an attack, a spell or a turning to be worth, in hit points.
	Worth float64
}

// Choices lists what the fighter whose turn it is can do, and why not the rest.
// It takes the target and the circumstances from an order.
func (m *Melee) Choices(o Order) []Choice {
	a := m.imagine(o)
	if a == nil {
		return nil
	}
	var choices []Choice
	for m := range a.allMoves() {
		choices = append(choices, a.withChance(m))
	}
	return choices
}

// imagine is an action that is only looked at, in which an order is given. It is nil if there is nobody to act or to attack.
func (m *Melee) imagine(o Order) *action {
	if m.Actor() == nil || m.LikeliestTarget() == nil {
		return nil
	}
	a := m.newAction(nil)
	a.setOrder(o)
	return a
}

// Targets lists whom the fighter whose turn it is can attack.
func (m *Melee) Targets() []*Combatant {
	actor := m.Actor()
	return m.fightersWhere(func(c *Combatant) bool { return actor != nil && c.Side != actor.Side && c.onField() })
}

// orderedMove finds the move that the action's order names, and refuses one that is barred.
func (a *action) orderedMove() (move, error) {
	item, err := a.orderedItem()
	if err != nil {
		return move{}, err
	}
	for m := range a.allMoves() {
		if m.Move != a.order.Move || m.Item != item && entity.Fold(m.Item) != entity.Fold(item) {
			continue
		}
		if m.Bar == "" {
			return m, nil
		}
		if m.Overrulable {
			return move{}, entity.Refuse(ErrNeedsOverrule, "%s", forbid(m.Label, m.Bar))
		}
		return move{}, forbid(m.Label, m.Bar)
	}
	if why := absentMoves[a.order.Move]; why != "" {
		return move{}, d20.Forbid(why, a.actor.Name)
	}
	name := strings.TrimSpace(string(a.order.Move) + " " + a.order.Item)
	return move{}, d20.Forbid("%s has no such action as %s", a.actor.Name, name)
}

// ErrNeedsOverrule is the kind of a refusal that an order which is Overruled would not meet. It is a d20.ErrNotAllowed too.
var ErrNeedsOverrule = entity.Refuse(d20.ErrNotAllowed, "only an overrule allows that")

// absentMoves says why some moves may not be in a fighter's list.
var absentMoves = map[Move]string{
	TurnUndead: "%s cannot turn undead, or has none to turn", Slay: "no foe of %s is helpless", Bind: "no foe of %s is helpless",
}

// forbid refuses a move for its bar.
func forbid(label, bar string) error {
	why := strings.TrimSuffix(bar, ".")
	// A technique's own bar already opens with its name.
	if !strings.HasPrefix(bar, label) {
		why = label + ": " + why
	}
	return d20.Forbid("%s", why)
}

// orderedItem is the order's Item. A weapon to draw or pick up may go by its plain name.
func (a *action) orderedItem() (string, error) {
	if a.order.Move == Cast || a.order.Move == SpellAttack {
		return a.orderedSpell()
	}
	if a.order.Move != Wield || a.order.Item == "" {
		return a.order.Item, nil
	}
	notInHand := slices.DeleteFunc(a.actor.weapons(), func(h d20.Hand) bool { return h.Grip != d20.Dropped })
	notInHand = append(notInHand, a.actor.Spare...)
	if i := d20.FindWeapon(notInHand, a.order.Item); i >= 0 {
		return notInHand[i].ItemName(), nil
	}
	return a.actor.WeaponCalled(a.order.Item)
}

// checkSouthSeasParts refuses a called shot, a pass, a stunt's details or a weak spot that an order cannot have.
func (a *action) checkSouthSeasParts(o *Order) error {
	switch {
	case (o.Called != "" || o.Pass != "") && !o.Move.IsPlainAttack():
		return d20.Forbid("only a plain attack can be a called shot, or name a pass")
	case o.WeakSpot && a.Setup.WeakSpotRefusal() != nil:
		return a.Setup.WeakSpotRefusal()
	case o.Move == Stunt:
		return o.Details.Normalise(a.Rules, d20.Stunt(entity.Fold(o.Item)), &a.actor.Fighter)
	}
	return nil
}

// checkTargets settles the Targets of an order to cast or to turn, and refuses them in any other.
func (a *action) checkTargets(o *Order, ordered move) error {
	switch {
	case o.Move == Cast:
		return a.aimSpell(o, *ordered.Spell)
	case o.Move == TurnUndead:
		return a.checkTurningTargets(o)
	case len(o.Targets) > 0:
		return d20.Forbid("only a spell or a turning has several targets")
	}
	return nil
}

// GiveOrder gives an order to the fighter whose turn it is, and returns its name. Proceed then carries it out.
func (m *Melee) GiveOrder(o Order) (string, error) {
	if err := entity.FirstError(
		m.requireStage(m.Actor() != nil),
		entity.CheckRange("cover", o.Cover, 0, 100),
		entity.CheckRange("the range", o.Range, 0, 2),
		entity.CheckRange("the modifier", o.Bonus, -30, 30),
		entity.CheckRange("the drop", o.Feet, 0, 10_000),
		entity.CheckRange("the weight in stones", o.Stones, 0, 10_000),
		entity.CheckRange("turns", o.Turns, 0, 100_000),
	); err != nil {
		return "", err
	}
	a := m.newAction(nil)
	a.setOrder(o)
	if o.Target != 0 && o.Target != a.foe.ID {
		return "", d20.Forbid("the target must be a foe of %s who is still on the field", a.actor.Name)
	}
	if o.Move == Boulder && (o.Stones == 0 || o.Feet < 10) {
		return "", d20.Forbid("a boulder needs a weight, and a drop of at least 10 feet")
	}
	ordered, err := a.orderedMove()
	if err := entity.FirstError(err, a.checkSouthSeasParts(&o)); err != nil {
		return "", err
	}
	if err := a.checkTargets(&o, ordered); err != nil {
		return "", err
	}
	o.Target = a.foe.ID
	m.State.Order = &o
	m.State.Ordered = true
	if o.Move == Technique || o.Move == Cast {
		return a.actor.Name + ": " + ordered.Label, nil
	}
	return a.actor.Name + ": " + explain.Lower(ordered.Label), nil
}
