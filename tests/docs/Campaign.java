// The game of campaign.go, through the Java client that openapi-generator makes. No value is converted on the way.

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.JumpSicknessApi;
import org.openapitools.client.api.RecoveryApi;
import org.openapitools.client.api.VoyageApi;
import org.openapitools.client.model.*;

public class Campaign {
  public static void main(String[] arguments) throws Exception {
    ApiClient client = new ApiClient();
    client.updateBaseUri(System.getenv("SICKBAY"));
    ObjectMapper json = client.getObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

    CharacterForm ana = new CharacterForm().name("Ana").upp("787A96").medicalSkill(2).rollsOwnDice(true);
    CharacterForm bo = new CharacterForm().name("Bo").endurance(5).lowBerth(true);
    VoyageRequest request = new VoyageRequest().characters(List.of(ana, bo));
    request.seed("marava").daysToRoll(1).exitAfterDay(2);

    VoyageAnswer voyage;
    do {
      voyage = new VoyageApi(client).rollVoyage(request, null, null, null, null, null);
      request = voyage.getNext();
      for (AwaitedRoll roll : voyage.getAwaiting()) {
        System.out.println("asked for " + roll.getId());
        request.putDiceItem(roll.getId(), List.of(8));
      }
      for (Event event : voyage.getLog()) {
        System.out.println(event.getText());
      }
    } while (request != null);

    Onward onward = voyage.getOnward();
    RecoveryRequest week = new RecoveryRequest().characters(onward.getCharacters()).days(7);
    week.seed(onward.getSeed()).rulings(onward.getRulings()).waitForPlayers(false);
    for (Message message : new RecoveryApi(client).rollRecovery(week, "discord", null, null, null, null).getMessages()) {
      System.out.println(message.getContent() + " " + message.getAllowedMentions().size());
    }

    JumpRequest jump = new JumpRequest().characters(onward.getCharacters());
    jump.seed(onward.getSeed()).waitForPlayers(false);
    JumpAnswer told = new JumpSicknessApi(client).rollJumpSickness(jump, "foundry", "full", null, null, null);
    for (Message message : told.getMessages()) {
      for (FoundryRoll roll : message.getRolls()) {
        System.out.println(json.writeValueAsString(json.convertValue(roll, Map.class)));
      }
    }

    try {
      new RecoveryApi(client).rollRecovery(week.days(0), null, null, null, null, null);
    } catch (ApiException refusal) {
      System.out.println(json.readValue(refusal.getResponseBody(), Problem.class).getErrors().get(0).getCode());
    }
  }
}
