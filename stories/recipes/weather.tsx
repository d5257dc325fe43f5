import { IconCloud, IconCloudRain, IconSun } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { createToolHelper, ExactText, StatusBadge, ToolCardRoot } from 'toolcards';
import { z } from 'zod';
import { api, type Forecast, type Sky } from './api';
import './weather.css';

const tool = createToolHelper();

export const getWeather = tool({
  name: 'get_weather',
  displayName: 'Get weather',
  description: 'Gives the weather now and for five days.',
  icon: IconCloud,
  iconColor: '#0ea5e9',
  parameters: z.object({ city: z.string() }),
  timeoutMs: 10_000,
  execute: ({ city }) => api.getForecast(city),
  renderStreaming: ({ args }) => (
    <Skeleton status="pending" city={typeof args.city === 'string' ? args.city : ''} />
  ),
  render: ({ status, args, result }) => {
    if (status === 'executing') return <Skeleton status={status} city={args.city} />;
    if (status === 'completed') return <Weather city={args.city} forecast={result} />;
    // There is no forecast to draw, and the default card says why.
    return null;
  },
});

const SKIES = {
  sun: { Icon: IconSun, name: 'Sunny' },
  cloud: { Icon: IconCloud, name: 'Cloudy' },
  rain: { Icon: IconCloudRain, name: 'Rain' },
};

function SkyIcon({ sky, size }: { sky: Sky; size: number }): ReactElement {
  const { Icon, name } = SKIES[sky];
  return <Icon role="img" aria-label={name} data-sky={sky} size={size} stroke={1.5} />;
}

function Weather({ city, forecast }: { city: string; forecast: Forecast }): ReactElement {
  return (
    <ToolCardRoot status="completed" className="weather" aria-label={`Weather in ${city}`}>
      <div className="weather-now">
        <div className="weather-city">
          <bdi>
            <ExactText>{city}</ExactText>
          </bdi>
        </div>
        <div className="weather-degrees">
          <bdi dir="ltr">
            {forecast.celsius}°<small>C</small>
          </bdi>
        </div>
        <div className="weather-outlook">
          <bdi>
            <ExactText>{forecast.outlook}</ExactText>
          </bdi>
        </div>
        <SkyIcon sky={forecast.sky} size={76} />
      </div>
      <ol className="weather-days">
        {forecast.days.map(({ day, sky, high, low }) => (
          <li key={day}>
            <bdi>
              <ExactText>{day}</ExactText>
            </bdi>
            <SkyIcon sky={sky} size={24} />
            <span dir="ltr">
              <b>{high}°</b> {low}°
            </span>
          </li>
        ))}
      </ol>
    </ToolCardRoot>
  );
}

/** It has the forecast's shape, so that the chat does not jump when that arrives. */
function Skeleton({ status, city }: { status: 'pending' | 'executing'; city: string }): ReactElement {
  return (
    <ToolCardRoot status={status} className="weather" aria-label={city ? `Weather in ${city}` : 'Weather'}>
      <div className="weather-now">
        <div className="weather-city">
          <bdi>
            <ExactText>{city || 'Weather'}</ExactText>
          </bdi>
        </div>
        <div className="weather-degrees">
          <span className="weather-blank" />
        </div>
        <div className="weather-outlook">
          <StatusBadge status={status} />
        </div>
        <span className="weather-blank" />
      </div>
      <div className="weather-days" aria-hidden>
        {[1, 2, 3, 4, 5].map((day) => (
          <div key={day}>
            <span className="weather-blank" />
            <span className="weather-blank" />
            <span className="weather-blank" />
          </div>
        ))}
      </div>
    </ToolCardRoot>
  );
}
