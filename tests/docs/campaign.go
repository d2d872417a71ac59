// A small game through the client that openapi-generator makes from the spec. No value is converted on the way.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	sickbay "github.com/GIT_USER_ID/GIT_REPO_ID"
)

func must[T any](answer *T, _ any, err error) *T {
	if err != nil {
		panic(fmt.Sprintf("%v: %s", err, err.(*sickbay.GenericOpenAPIError).Body()))
	}
	return answer
}

func main() {
	settings := sickbay.NewConfiguration()
	settings.Servers[0].URL = os.Getenv("SICKBAY")
	api, ctx := sickbay.NewAPIClient(settings), context.Background()

	ana, bo := sickbay.CharacterForm{}, sickbay.CharacterForm{}
	ana.SetName("Ana")
	ana.SetUpp("787A96")
	ana.SetMedicalSkill(2)
	ana.SetRollsOwnDice(true)
	bo.SetName("Bo")
	bo.SetEndurance(5)
	bo.SetLowBerth(true)
	request := sickbay.NewVoyageRequest([]sickbay.CharacterForm{ana, bo})
	request.SetSeed("marava")
	request.SetDaysToRoll(1)
	request.SetExitAfterDay(2)

	var voyage *sickbay.VoyageAnswer
	for ; request != nil; request = voyage.Next.Get() {
		voyage = must(api.VoyageAPI.RollVoyage(ctx).VoyageRequest(*request).Execute())
		for _, roll := range voyage.Awaiting {
			fmt.Println("asked for", roll.Id)
			voyage.Next.Get().Dice[roll.Id] = []int32{8}
		}
		for _, event := range voyage.Log {
			fmt.Println(event.Text)
		}
	}

	week := sickbay.NewRecoveryRequest(voyage.Onward.Characters, 7)
	week.SetSeed(voyage.Onward.Seed)
	week.SetRulings(voyage.Onward.Rulings)
	week.SetWaitForPlayers(false)
	recovery := must(api.RecoveryAPI.RollRecovery(ctx).RecoveryRequest(*week).Format("discord").Execute())
	for _, message := range recovery.Messages {
		fmt.Println(message.Content, len(message.AllowedMentions))
	}

	jump := sickbay.NewJumpRequest(voyage.Onward.Characters)
	jump.SetSeed(voyage.Onward.Seed)
	jump.SetWaitForPlayers(false)
	told := must(api.JumpSicknessAPI.RollJumpSickness(ctx).JumpRequest(*jump).Format("foundry").Detail("full").Execute())
	for _, message := range told.Messages {
		for _, roll := range message.Rolls {
			written, _ := json.Marshal(roll)
			fmt.Println(string(written))
		}
	}

	week.Days = 0
	_, _, err := api.RecoveryAPI.RollRecovery(ctx).RecoveryRequest(*week).Execute()
	fmt.Println(err.(*sickbay.GenericOpenAPIError).Model().(sickbay.Problem).Errors[0].Code)
}
