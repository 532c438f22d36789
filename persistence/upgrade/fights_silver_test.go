package upgrade

import (
	"testing"

	"muster/domain/must"
)

func TestAnOldFightersSilverMovesToTheWeapon(t *testing.T) {
	row := Row{"state": []byte(`{"fighters": [{"silver": "dagger", "main": {"weapon": {"name": "club"}},
		"spare": [{"weapon": {"name": "dagger"}}]}]}`)}
	must.Succeed(t, Campaign{}.Upgrade("melees", row))
	const want = `{"fighters":[{"main":{"weapon":{"name":"club"}},"spare":[{"silver":true,"weapon":{"name":"dagger"}}]}]}`
	must.Equal(t, "the state", string(row["state"]), want)
}
